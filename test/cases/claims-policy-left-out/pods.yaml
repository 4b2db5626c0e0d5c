kind: Job
name: bert
pods:
- name: bert-xxxxx
  role: job
claims: []
