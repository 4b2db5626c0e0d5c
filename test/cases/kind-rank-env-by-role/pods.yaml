kind: PyTorchJob
name: bert
pods:
- name: bert-master-0
  role: Master
  index: "0"
  env:
    fetch: {}
- name: bert-worker-0
  role: Worker
  index: "0"
  env:
    fetch:
      MASTER_PORT: "23456"
      PET_MASTER_PORT: "23456"
      MASTER_ADDR: bert-master-0
      PET_MASTER_ADDR: bert-master-0
      WORLD_SIZE: "2"
      RANK: "1"
      PET_NODE_RANK: "1"
      PET_NPROC_PER_NODE: auto
      PET_NNODES: "2"
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "1"
      TRAINHOOK_NUM_NODES: "2"
claims: []
