kind: RayJob
name: ray
pods:
- name: ray-xxxxx
  role: submitter
  index: "0"
claims: []
