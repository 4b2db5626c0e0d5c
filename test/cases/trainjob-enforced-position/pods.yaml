kind: TrainJob
name: bert
pods:
- name: bert-node-0-0-xxxxx
  role: node
  index: "0-0"
  env:
    fetch:
      JOB_COMPLETION_INDEX:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      TRAINHOOK_ROLE: node
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
      TRAINHOOK_NUM_NODES: "1"
      WORLD_SIZE: "1"
    mine:
      TRAINHOOK_ROLE: node
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
      TRAINHOOK_NUM_NODES: "1"
      WORLD_SIZE: "1"
claims: []
