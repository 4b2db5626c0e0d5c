kind: PyTorchJob
name: bert
pods:
- name: bert-worker-0
  role: Worker
  index: "0"
  env:
    fetch:
      PET_NPROC_PER_NODE: auto
      PET_RDZV_ENDPOINT: bert-worker-0:23456
      PET_RDZV_BACKEND: c10d
      PET_NNODES: "1:4"
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
- name: bert-worker-1
  role: Worker
  index: "1"
  env:
    fetch:
      PET_NPROC_PER_NODE: auto
      PET_RDZV_ENDPOINT: bert-worker-0:23456
      PET_RDZV_BACKEND: c10d
      PET_NNODES: "1:4"
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "1"
      RANK: "1"
claims: []
