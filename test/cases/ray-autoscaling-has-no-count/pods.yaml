kind: RayCluster
name: ray
pods:
- name: ray-head-xxxxx
  role: head
  index: "0"
- name: ray-free-worker-xxxxx
  role: free
  index: "0"
  env:
    fetch:
      TRAINHOOK_ROLE: free
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
- name: ray-fixed-worker-xxxxx
  role: fixed
  index: "0"
  env:
    fetch:
      TRAINHOOK_ROLE: fixed
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
      TRAINHOOK_NUM_NODES: "2"
      WORLD_SIZE: "2"
- name: ray-fixed-worker-xxxxx
  role: fixed
  index: "1"
  env:
    fetch:
      TRAINHOOK_ROLE: fixed
      TRAINHOOK_NODE_RANK: "1"
      RANK: "1"
      TRAINHOOK_NUM_NODES: "2"
      WORLD_SIZE: "2"
claims: []
