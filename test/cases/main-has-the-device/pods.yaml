kind: Job
name: demo
pods:
- name: demo-0-xxxxx
  role: job
  index: "0"
  env:
    fetch:
      JOB_COMPLETION_INDEX:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      MASTER_ADDR: demo-0.demo
      TRAINHOOK_ROLE: job
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
      TRAINHOOK_NUM_NODES: "1"
      WORLD_SIZE: "1"
claims: []
