kind: PyTorchJob
name: bert
pods:
- name: bert-worker-0
  role: Worker
  index: "0"
  env:
    fetch:
      RANK: own
      PET_NPROC_PER_NODE: auto
      PET_NNODES: "1"
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "0"
      TRAINHOOK_NUM_NODES: "1"
      WORLD_SIZE: "1"
    warm: {}
    pytorch:
      PET_NPROC_PER_NODE: auto
      PET_NNODES: "1"
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
      TRAINHOOK_NUM_NODES: "1"
      WORLD_SIZE: "1"
claims: []
