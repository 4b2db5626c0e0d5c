kind: TFJob
name: bert
pods:
- name: bert-chief-0
  role: Chief
  index: "0"
  env:
    fetch:
      TF_CONFIG: '{"cluster":{"chief":["bert-chief-0.default.svc:2222"],"ps":["bert-ps-0.default.svc:2222"],"worker":["bert-worker-0.default.svc:2222"]},"task":{"type":"chief","index":0},"environment":"cloud"}'
      TRAINHOOK_ROLE: chief
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
      TRAINHOOK_NUM_NODES: "2"
      WORLD_SIZE: "2"
- name: bert-ps-0
  role: PS
  index: "0"
  env:
    fetch:
      TF_CONFIG: '{"cluster":{"chief":["bert-chief-0.default.svc:2222"],"ps":["bert-ps-0.default.svc:2222"],"worker":["bert-worker-0.default.svc:2222"]},"task":{"type":"ps","index":0},"environment":"cloud"}'
      TRAINHOOK_ROLE: ps
- name: bert-worker-0
  role: Worker
  index: "0"
  env:
    fetch:
      TF_CONFIG: '{"cluster":{"chief":["bert-chief-0.default.svc:2222"],"ps":["bert-ps-0.default.svc:2222"],"worker":["bert-worker-0.default.svc:2222"]},"task":{"type":"worker","index":0},"environment":"cloud"}'
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "1"
      RANK: "1"
      TRAINHOOK_NUM_NODES: "2"
      WORLD_SIZE: "2"
claims: []
