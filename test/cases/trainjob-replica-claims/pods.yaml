kind: TrainJob
name: bert
pods:
- name: bert-node-0-0-xxxxx
  role: node
  index: "0-0"
  claims:
    ckpt: ckpt-bert-node-0-0
- name: bert-node-0-1-xxxxx
  role: node
  index: "0-1"
  claims:
    ckpt: ckpt-bert-node-0-1
claims:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: ckpt-bert-node-0-0
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: TrainJob
      trainhook.io/job-name: bert
      trainhook.io/template: ckpt
      trainhook.io/role: node
      trainhook.io/index: "0-0"
    ownerReferences:
    - apiVersion: trainer.kubeflow.org/v1alpha1
      kind: TrainJob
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
    name: ckpt-bert-node-0-1
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: TrainJob
      trainhook.io/job-name: bert
      trainhook.io/template: ckpt
      trainhook.io/role: node
      trainhook.io/index: "0-1"
    ownerReferences:
    - apiVersion: trainer.kubeflow.org/v1alpha1
      kind: TrainJob
      name: bert
      uid: uid-of-the-job
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
