kind: VolcanoJob
name: gang
pods:
- name: gang-lead-0
  role: lead
  index: "0"
  env:
    fetch:
      MASTER_ADDR: gang-lead-0.gang
      MASTER_PORT: "23456"
      WORLD_SIZE: "3"
      RANK: "0"
      TRAINHOOK_ROLE: lead
      TRAINHOOK_NODE_RANK: "0"
      TRAINHOOK_NUM_NODES: "3"
  claims:
    disk: disk-gang-lead-0
- name: gang-default1-0
  role: default1
  index: "0"
  env:
    fetch:
      MASTER_ADDR: gang-lead-0.gang
      MASTER_PORT: "23456"
      WORLD_SIZE: "3"
      RANK: "1"
      TRAINHOOK_ROLE: default1
      TRAINHOOK_NODE_RANK: "1"
      TRAINHOOK_NUM_NODES: "3"
  claims:
    disk: disk-gang-default1-0
- name: gang-default1-1
  role: default1
  index: "1"
  env:
    fetch:
      MASTER_ADDR: gang-lead-0.gang
      MASTER_PORT: "23456"
      WORLD_SIZE: "3"
      RANK: "2"
      TRAINHOOK_ROLE: default1
      TRAINHOOK_NODE_RANK: "2"
      TRAINHOOK_NUM_NODES: "3"
  claims:
    disk: disk-gang-default1-1
- name: gang-watcher-0
  role: watcher
  index: "0"
  env:
    fetch:
      MASTER_ADDR: gang-lead-0.gang
      MASTER_PORT: "23456"
      WORLD_SIZE: "3"
      TRAINHOOK_ROLE: watcher
  claims:
    disk: disk-gang-watcher-0
claims:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: disk-gang-lead-0
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: VolcanoJob
      trainhook.io/job-name: gang
      trainhook.io/template: disk
      trainhook.io/role: lead
      trainhook.io/index: "0"
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: gang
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
    name: disk-gang-default1-0
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: VolcanoJob
      trainhook.io/job-name: gang
      trainhook.io/template: disk
      trainhook.io/role: default1
      trainhook.io/index: "0"
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: gang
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
    name: disk-gang-default1-1
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: VolcanoJob
      trainhook.io/job-name: gang
      trainhook.io/template: disk
      trainhook.io/role: default1
      trainhook.io/index: "1"
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: gang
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
    name: disk-gang-watcher-0
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: VolcanoJob
      trainhook.io/job-name: gang
      trainhook.io/template: disk
      trainhook.io/role: watcher
      trainhook.io/index: "0"
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: gang
      uid: uid-of-the-job
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
