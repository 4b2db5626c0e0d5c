kind: PyTorchJob
name: e
pods:
- name: e-worker-0
  role: Worker
  index: "0"
  env:
    f:
      PET_NPROC_PER_NODE: auto
      PET_RDZV_ENDPOINT: e-worker-0:23456
      PET_RDZV_BACKEND: c10d
      PET_NNODES: "2:2"
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
      TRAINHOOK_NUM_NODES: "3"
      WORLD_SIZE: "3"
- name: e-worker-1
  role: Worker
  index: "1"
  env:
    f:
      PET_NPROC_PER_NODE: auto
      PET_RDZV_ENDPOINT: e-worker-0:23456
      PET_RDZV_BACKEND: c10d
      PET_NNODES: "2:2"
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "1"
      RANK: "1"
      TRAINHOOK_NUM_NODES: "3"
      WORLD_SIZE: "3"
- name: e-worker-2
  role: Worker
  index: "2"
  env:
    f:
      PET_NPROC_PER_NODE: auto
      PET_RDZV_ENDPOINT: e-worker-0:23456
      PET_RDZV_BACKEND: c10d
      PET_NNODES: "2:2"
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "2"
      RANK: "2"
      TRAINHOOK_NUM_NODES: "3"
      WORLD_SIZE: "3"
claims: []
