kind: XGBoostJob
name: bert
pods:
- name: bert-master-0
  role: Master
  index: "0"
  env:
    fetch:
      RANK: "0"
      SHARD: part-$(RANK)
      MASTER_PORT: "9999"
      MASTER_ADDR: bert-master-0
      WORLD_SIZE: "4"
      WORKER_PORT: "9999"
      WORKER_ADDRS: bert-worker-0,bert-worker-1,bert-worker-2
      TRAINHOOK_ROLE: master
      TRAINHOOK_NODE_RANK: "0"
      TRAINHOOK_NUM_NODES: "4"
- name: bert-worker-0
  role: Worker
  index: "0"
  env:
    fetch:
      RANK: "1"
      SHARD: part-$(RANK)
      MASTER_PORT: "9999"
      MASTER_ADDR: bert-master-0
      WORLD_SIZE: "4"
      WORKER_PORT: "9999"
      WORKER_ADDRS: bert-worker-0,bert-worker-1,bert-worker-2
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "1"
      TRAINHOOK_NUM_NODES: "4"
- name: bert-worker-1
  role: Worker
  index: "1"
  env:
    fetch:
      RANK: "2"
      SHARD: part-$(RANK)
      MASTER_PORT: "9999"
      MASTER_ADDR: bert-master-0
      WORLD_SIZE: "4"
      WORKER_PORT: "9999"
      WORKER_ADDRS: bert-worker-0,bert-worker-1,bert-worker-2
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "2"
      TRAINHOOK_NUM_NODES: "4"
- name: bert-worker-2
  role: Worker
  index: "2"
  env:
    fetch:
      RANK: "3"
      SHARD: part-$(RANK)
      MASTER_PORT: "9999"
      MASTER_ADDR: bert-master-0
      WORLD_SIZE: "4"
      WORKER_PORT: "9999"
      WORKER_ADDRS: bert-worker-0,bert-worker-1,bert-worker-2
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "3"
      TRAINHOOK_NUM_NODES: "4"
claims: []
