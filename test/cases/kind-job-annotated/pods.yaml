kind: Job
name: bert
pods:
- name: bert-xxxxx
  role: job
  env:
    fetch:
      TRAINHOOK_ROLE: job
claims: []
