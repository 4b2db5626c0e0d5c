kind: PaddleJob
name: bert
pods:
- name: bert-master-0
  role: Master
  index: "0"
  env:
    fetch:
      PADDLE_JOB_ID: bert
      PADDLE_NNODES: "3"
      POD_IP_DUMMY:
        fieldRef:
          apiVersion: v1
          fieldPath: status.podIP
      PADDLE_MASTER: $(POD_IP_DUMMY):36543
      PADDLE_SERVER_NUM: "1"
      TRAINHOOK_ROLE: master
- name: bert-worker-0
  role: Worker
  index: "0"
  env:
    fetch:
      PADDLE_JOB_ID: bert
      PADDLE_NNODES: "3"
      PADDLE_MASTER: bert-master-0:36543
      PADDLE_TRAINER_NUM: "1"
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
      PADDLE_JOB_ID: bert
      PADDLE_NNODES: "3"
      PADDLE_MASTER: bert-master-0:36543
      PADDLE_TRAINER_NUM: "1"
      TRAINHOOK_ROLE: worker
      TRAINHOOK_NODE_RANK: "1"
      RANK: "1"
      TRAINHOOK_NUM_NODES: "2"
      WORLD_SIZE: "2"
claims: []
