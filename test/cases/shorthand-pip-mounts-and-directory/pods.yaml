kind: PyTorchJob
name: bert
pods:
- name: bert-worker-0
  role: Worker
  index: "0"
  env:
    trainhook-pip:
      TRAINHOOK_PACKAGES: /trainhook-pip
      TMPDIR: /trainhook-pip
      PIP_BREAK_SYSTEM_PACKAGES: "1"
      PET_NPROC_PER_NODE: auto
      PET_NNODES: "2"
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
      TRAINHOOK_NUM_NODES: "2"
      WORLD_SIZE: "2"
    pytorch:
      TRAINHOOK_PACKAGES: /trainhook-pip
      PET_NPROC_PER_NODE: auto
      PET_NNODES: "2"
      PYTHONPATH: /trainhook-pip/site
      PYTHONUSERBASE: /trainhook-pip
- name: bert-worker-1
  role: Worker
  index: "1"
  env:
    trainhook-pip:
      TRAINHOOK_PACKAGES: /trainhook-pip
      TMPDIR: /trainhook-pip
      PIP_BREAK_SYSTEM_PACKAGES: "1"
      PET_NPROC_PER_NODE: auto
      PET_NNODES: "2"
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "1"
      RANK: "1"
      TRAINHOOK_NUM_NODES: "2"
      WORLD_SIZE: "2"
    pytorch:
      TRAINHOOK_PACKAGES: /trainhook-pip
      PET_NPROC_PER_NODE: auto
      PET_NNODES: "2"
      PYTHONPATH: /trainhook-pip/site
      PYTHONUSERBASE: /trainhook-pip
claims: []
