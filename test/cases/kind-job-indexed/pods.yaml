kind: Job
name: bert
pods:
- name: bert-0-xxxxx
  role: job
  index: "0"
  env:
    fetch:
      JOB_COMPLETION_INDEX:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      TRAINHOOK_ROLE: job
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
      TRAINHOOK_NUM_NODES: "2"
      WORLD_SIZE: "2"
- name: bert-1-xxxxx
  role: job
  index: "1"
  env:
    fetch:
      JOB_COMPLETION_INDEX:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      TRAINHOOK_ROLE: job
      TRAINHOOK_NODE_RANK: "1"
      RANK: "1"
      TRAINHOOK_NUM_NODES: "2"
      WORLD_SIZE: "2"
claims: []
