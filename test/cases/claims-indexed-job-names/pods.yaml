kind: Job
name: bert
pods:
- name: bert-0-xxxxx
  role: job
  index: "0"
  claims:
    ckpt: ckpt-bert-0
- name: bert-1-xxxxx
  role: job
  index: "1"
  claims:
    ckpt: ckpt-bert-1
claims:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: ckpt-bert-0
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: Job
      trainhook.io/job-name: bert
      trainhook.io/template: ckpt
      trainhook.io/role: job
      trainhook.io/index: "0"
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: bert
      uid: uid-of-the-job
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: ckpt-bert-1
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: Job
      trainhook.io/job-name: bert
      trainhook.io/template: ckpt
      trainhook.io/role: job
      trainhook.io/index: "1"
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: bert
      uid: uid-of-the-job
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
