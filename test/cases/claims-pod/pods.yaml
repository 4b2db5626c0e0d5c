kind: PyTorchJob
name: bert
pods:
- name: bert-master-0
  role: Master
  index: "0"
- name: bert-worker-0
  role: Worker
  index: "0"
  claims:
    scratch: bert-worker-0-scratch
claims: []
