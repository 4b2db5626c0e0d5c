kind: PyTorchJob
name: bert
pods:
- name: bert-master-0
  role: Master
  index: "0"
  env:
    fetch:
      RANK: "0"
      SHARD: part-$(RANK)
      MASTER_PORT: "23456"
      PET_MASTER_PORT: "23456"
      MASTER_ADDR: bert-master-0
      PET_MASTER_ADDR: bert-master-0
      WORLD_SIZE: "24"
      PET_NODE_RANK: "0"
      PET_NPROC_PER_NODE: "8"
      PET_NNODES: "3"
      TRAINHOOK_ROLE: master
      TRAINHOOK_NODE_RANK: "0"
      TRAINHOOK_NUM_NODES: "3"
- name: bert-worker-0
  role: Worker
  index: "0"
  env:
    fetch:
      RANK: "1"
      SHARD: part-$(RANK)
      MASTER_PORT: "23456"
      PET_MASTER_PORT: "23456"
      MASTER_ADDR: bert-master-0
      PET_MASTER_ADDR: bert-master-0
      WORLD_SIZE: "24"
      PET_NODE_RANK: "1"
      PET_NPROC_PER_NODE: "8"
      PET_NNODES: "3"
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "1"
      TRAINHOOK_NUM_NODES: "3"
- name: bert-worker-1
  role: Worker
  index: "1"
  env:
    fetch:
      RANK: "2"
      SHARD: part-$(RANK)
      MASTER_PORT: "23456"
      PET_MASTER_PORT: "23456"
      MASTER_ADDR: bert-master-0
      PET_MASTER_ADDR: bert-master-0
      WORLD_SIZE: "24"
      PET_NODE_RANK: "2"
      PET_NPROC_PER_NODE: "8"
      PET_NNODES: "3"
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "2"
      TRAINHOOK_NUM_NODES: "3"
claims: []
