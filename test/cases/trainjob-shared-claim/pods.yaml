kind: TrainJob
name: bert
pods:
- name: bert-dataset-initializer-0-0-xxxxx
  role: dataset-initializer
  index: "0-0"
  claims:
    data: data-bert
- name: bert-node-0-0-xxxxx
  role: node
  index: "0-0"
  claims:
    data: data-bert
- name: bert-node-0-1-xxxxx
  role: node
  index: "0-1"
  claims:
    data: data-bert
claims:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data-bert
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: TrainJob
      trainhook.io/job-name: bert
      trainhook.io/template: data
    ownerReferences:
    - apiVersion: trainer.kubeflow.org/v1alpha1
      kind: TrainJob
      name: bert
      uid: uid-of-the-job
  spec:
    accessModes:
    - ReadWriteMany
    resources:
      requests:
        storage: 1Gi
