kind: JobSet
name: bert
pods:
- name: bert-driver-0-0-xxxxx
  role: driver
  index: "0-0"
- name: bert-workers-0-0-xxxxx
  role: workers
  index: "0-0"
  claims:
    ckpt: ckpt-bert-workers-0-0
- name: bert-workers-0-1-xxxxx
  role: workers
  index: "0-1"
  claims:
    ckpt: ckpt-bert-workers-0-1
- name: bert-workers-1-0-xxxxx
  role: workers
  index: "1-0"
  claims:
    ckpt: ckpt-bert-workers-1-0
- name: bert-workers-1-1-xxxxx
  role: workers
  index: "1-1"
  claims:
    ckpt: ckpt-bert-workers-1-1
claims:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: ckpt-bert-workers-0-0
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: JobSet
      trainhook.io/job-name: bert
      trainhook.io/template: ckpt
      trainhook.io/role: workers
      trainhook.io/index: "0-0"
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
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
    name: ckpt-bert-workers-0-1
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: JobSet
      trainhook.io/job-name: bert
      trainhook.io/template: ckpt
      trainhook.io/role: workers
      trainhook.io/index: "0-1"
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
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
    name: ckpt-bert-workers-1-0
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: JobSet
      trainhook.io/job-name: bert
      trainhook.io/template: ckpt
      trainhook.io/role: workers
      trainhook.io/index: "1-0"
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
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
    name: ckpt-bert-workers-1-1
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: JobSet
      trainhook.io/job-name: bert
      trainhook.io/template: ckpt
      trainhook.io/role: workers
      trainhook.io/index: "1-1"
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      name: bert
      uid: uid-of-the-job
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
