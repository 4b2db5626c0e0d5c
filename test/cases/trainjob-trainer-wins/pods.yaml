kind: TrainJob
name: bert
pods:
- name: bert-node-0-0-xxxxx
  role: node
  index: "0-0"
  env:
    node:
      A: trainer
      B: override
      PET_NNODES: "1"
      PET_NPROC_PER_NODE: auto
      PET_NODE_RANK:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      PET_MASTER_ADDR: bert-node-0-0.bert
      PET_MASTER_PORT: "29500"
      JOB_COMPLETION_INDEX:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
claims: []
