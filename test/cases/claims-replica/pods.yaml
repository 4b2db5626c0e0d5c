kind: PyTorchJob
name: bert
pods:
- name: bert-master-0
  role: Master
  index: "0"
  env:
    fetch: {}
  claims:
    ckpt: ckpt-bert-master-0
- name: bert-worker-0
  role: Worker
  index: "0"
  env:
    fetch: {}
  claims:
    ckpt: ckpt-bert-worker-0
claims:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: ckpt-bert-master-0
    namespace: default
    labels:
      backup: daily
      trainhook.io/managed: "true"
      trainhook.io/job-kind: PyTorchJob
      trainhook.io/job-name: bert
      trainhook.io/template: ckpt
      trainhook.io/role: master
      trainhook.io/index: "0"
    annotations:
      note: hello
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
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
    name: ckpt-bert-worker-0
    namespace: default
    labels:
      backup: daily
      trainhook.io/managed: "true"
      trainhook.io/job-kind: PyTorchJob
      trainhook.io/job-name: bert
      trainhook.io/template: ckpt
      trainhook.io/role: worker
      trainhook.io/index: "0"
    annotations:
      note: hello
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: bert
      uid: uid-of-the-job
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
