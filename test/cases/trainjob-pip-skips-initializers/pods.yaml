kind: TrainJob
name: llama
pods:
- name: llama-dataset-initializer-0-0-xxxxx
  role: dataset-initializer
  index: "0-0"
- name: llama-node-0-0-xxxxx
  role: node
  index: "0-0"
  env:
    trainhook-pip:
      TRAINHOOK_PACKAGES: /trainhook-pip
      TMPDIR: /trainhook-pip
      PIP_BREAK_SYSTEM_PACKAGES: "1"
      TRAINHOOK_ROLE: node
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
      TRAINHOOK_NUM_NODES: "1"
      WORLD_SIZE: "1"
    node:
      JOB_COMPLETION_INDEX:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      TRAINHOOK_PACKAGES: /trainhook-pip
      PYTHONPATH: /trainhook-pip/site
      PYTHONUSERBASE: /trainhook-pip
claims: []
