kind: TFJob
name: bert
pods:
- name: bert-chief-0
  role: Chief
  index: "0"
  env:
    fetch:
      TF_CONFIG: '{"cluster":{"worker":{},"ps":null},"task":{"type":"chief","index":0}}'
      TRAINHOOK_ROLE: chief
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
      TRAINHOOK_NUM_NODES: "3"
      WORLD_SIZE: "3"
- name: bert-worker-0
  role: Worker
  index: "0"
  env:
    fetch:
      TF_CONFIG: '{"cluster":{"worker":{"0":"bert-worker-0.default.svc:2222"},"ps":null},"task":{"type":"worker","index":0}}'
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "1"
      RANK: "1"
      TRAINHOOK_NUM_NODES: "3"
      WORLD_SIZE: "3"
- name: bert-worker-1
  role: Worker
  index: "1"
  env:
    fetch:
      TF_CONFIG: '{"cluster":{"worker":{"1":"bert-worker-1.default.svc:2222"},"ps":null},"task":{"type":"worker","index":1}}'
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "2"
      RANK: "2"
      TRAINHOOK_NUM_NODES: "3"
      WORLD_SIZE: "3"
claims: []
