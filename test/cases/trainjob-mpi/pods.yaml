kind: TrainJob
name: bert
pods:
- name: bert-launcher-0-0-xxxxx
  role: launcher
  index: "0-0"
  env:
    fetch:
      TRAINHOOK_ROLE: launcher
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
      TRAINHOOK_NUM_NODES: "3"
      WORLD_SIZE: "3"
- name: bert-node-0-0-xxxxx
  role: node
  index: "0-0"
  env:
    fetch:
      TRAINHOOK_ROLE: node
      TRAINHOOK_NODE_RANK: "1"
      RANK: "1"
      TRAINHOOK_NUM_NODES: "3"
      WORLD_SIZE: "3"
- name: bert-node-0-1-xxxxx
  role: node
  index: "0-1"
  env:
    fetch:
      TRAINHOOK_ROLE: node
      TRAINHOOK_NODE_RANK: "2"
      RANK: "2"
      TRAINHOOK_NUM_NODES: "3"
      WORLD_SIZE: "3"
claims: []
