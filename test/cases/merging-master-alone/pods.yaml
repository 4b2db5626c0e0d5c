kind: PyTorchJob
name: bert
pods:
- name: bert-master-0
  role: Master
  index: "0"
  env:
    fetch:
      MASTER_PORT: "23456"
      PET_MASTER_PORT: "23456"
      MASTER_ADDR: bert-master-0
      PET_MASTER_ADDR: bert-master-0
      WORLD_SIZE: "1"
      RANK: "0"
      PET_NODE_RANK: "0"
      PET_NPROC_PER_NODE: auto
      PET_NNODES: "1"
      TRAINHOOK_ROLE: master
      TRAINHOOK_NODE_RANK: "0"
      TRAINHOOK_NUM_NODES: "1"
claims: []
