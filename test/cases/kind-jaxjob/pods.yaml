kind: JAXJob
name: bert
pods:
- name: bert-worker-0
  role: Worker
  index: "0"
  env:
    fetch:
      RANK: "0"
      SHARD: part-$(RANK)
      COORDINATOR_PORT: "6666"
      COORDINATOR_ADDRESS: bert-worker-0
      NUM_PROCESSES: "2"
      PROCESS_ID: "0"
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "0"
      TRAINHOOK_NUM_NODES: "2"
      WORLD_SIZE: "2"
- name: bert-worker-1
  role: Worker
  index: "1"
  env:
    fetch:
      RANK: "1"
      SHARD: part-$(RANK)
      COORDINATOR_PORT: "6666"
      COORDINATOR_ADDRESS: bert-worker-0
      NUM_PROCESSES: "2"
      PROCESS_ID: "1"
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "1"
      TRAINHOOK_NUM_NODES: "2"
      WORLD_SIZE: "2"
claims: []
