kind: VolcanoJob
name: gang
pods:
- name: gang-worker-0
  role: worker
  index: "0"
  env:
    fetch:
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
      TRAINHOOK_NUM_NODES: "2"
      WORLD_SIZE: "2"
- name: gang-worker-1
  role: worker
  index: "1"
  env:
    fetch:
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "1"
      RANK: "1"
      TRAINHOOK_NUM_NODES: "2"
      WORLD_SIZE: "2"
- name: gang-chief-0
  role: chief
  index: "0"
  env:
    fetch:
      TRAINHOOK_ROLE: chief
- name: gang-master-0
  role: master
  index: "0"
  env:
    fetch:
      TRAINHOOK_ROLE: master
claims: []
