kind: MPIJob
name: bert
pods:
- name: bert-launcher
  role: Launcher
  index: "0"
  env:
    fetch:
      TRAINHOOK_ROLE: launcher
- name: bert-worker-0
  role: Worker
  index: "0"
  env:
    fetch:
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
      TRAINHOOK_NUM_NODES: "2"
      WORLD_SIZE: "2"
- name: bert-worker-1
  role: Worker
  index: "1"
  env:
    fetch:
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "1"
      RANK: "1"
      TRAINHOOK_NUM_NODES: "2"
      WORLD_SIZE: "2"
claims: []
