kind: JobSet
name: bert
pods:
- name: bert-driver-0-0-xxxxx
  role: driver
  index: "0-0"
  env:
    fetch:
      JOB_COMPLETION_INDEX:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      TRAINHOOK_ROLE: driver
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
      TRAINHOOK_NUM_NODES: "1"
      WORLD_SIZE: "1"
- name: bert-workers-0-0-xxxxx
  role: workers
  index: "0-0"
  env:
    fetch:
      JOB_COMPLETION_INDEX:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      TRAINHOOK_ROLE: workers
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
      TRAINHOOK_NUM_NODES: "4"
      WORLD_SIZE: "4"
- name: bert-workers-0-1-xxxxx
  role: workers
  index: "0-1"
  env:
    fetch:
      JOB_COMPLETION_INDEX:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      TRAINHOOK_ROLE: workers
      TRAINHOOK_NODE_RANK: "1"
      RANK: "1"
      TRAINHOOK_NUM_NODES: "4"
      WORLD_SIZE: "4"
- name: bert-workers-1-0-xxxxx
  role: workers
  index: "1-0"
  env:
    fetch:
      JOB_COMPLETION_INDEX:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      TRAINHOOK_ROLE: workers
      TRAINHOOK_NODE_RANK: "2"
      RANK: "2"
      TRAINHOOK_NUM_NODES: "4"
      WORLD_SIZE: "4"
- name: bert-workers-1-1-xxxxx
  role: workers
  index: "1-1"
  env:
    fetch:
      JOB_COMPLETION_INDEX:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      TRAINHOOK_ROLE: workers
      TRAINHOOK_NODE_RANK: "3"
      RANK: "3"
      TRAINHOOK_NUM_NODES: "4"
      WORLD_SIZE: "4"
claims: []
