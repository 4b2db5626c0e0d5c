kind: TrainJob
name: bert
pods:
- name: bert-dataset-initializer-0-0-xxxxx
  role: dataset-initializer
  index: "0-0"
  env:
    fetch:
      TRAINHOOK_ROLE: dataset-initializer
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
      TRAINHOOK_NUM_NODES: "1"
      WORLD_SIZE: "1"
- name: bert-node-0-0-xxxxx
  role: node
  index: "0-0"
  env:
    fetch:
      TRAINHOOK_ROLE: node
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
      TRAINHOOK_NUM_NODES: "1"
      WORLD_SIZE: "1"
claims: []
