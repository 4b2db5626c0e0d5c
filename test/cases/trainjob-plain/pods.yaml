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
      PET_NNODES: "2"
      PET_NPROC_PER_NODE: auto
      PET_NODE_RANK:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      PET_MASTER_ADDR: bert-node-0-0.bert
      PET_MASTER_PORT: "29500"
      TRAINHOOK_ROLE: node
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
      TRAINHOOK_NUM_NODES: "2"
      WORLD_SIZE: "2"
- name: bert-node-0-1-xxxxx
  role: node
  index: "0-1"
  env:
    fetch:
      JOB_COMPLETION_INDEX:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      PET_NNODES: "2"
      PET_NPROC_PER_NODE: auto
      PET_NODE_RANK:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      PET_MASTER_ADDR: bert-node-0-0.bert
      PET_MASTER_PORT: "29500"
      TRAINHOOK_ROLE: node
      TRAINHOOK_NODE_RANK: "1"
      RANK: "1"
      TRAINHOOK_NUM_NODES: "2"
      WORLD_SIZE: "2"
claims: []
