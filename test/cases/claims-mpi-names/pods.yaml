kind: MPIJob
name: bert
pods:
- name: bert-launcher-xxxxx
  role: Launcher
  index: "0"
  claims:
    ckpt: ckpt-bert-launcher-0
- name: bert-worker-0
  role: Worker
  index: "0"
  claims:
    ckpt: ckpt-bert-worker-0
claims:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: ckpt-bert-launcher-0
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: MPIJob
      trainhook.io/job-name: bert
      trainhook.io/template: ckpt
      trainhook.io/role: launcher
      trainhook.io/index: "0"
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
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
      trainhook.io/managed: "true"
      trainhook.io/job-kind: MPIJob
      trainhook.io/job-name: bert
      trainhook.io/template: ckpt
      trainhook.io/role: worker
      trainhook.io/index: "0"
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: bert
      uid: uid-of-the-job
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
