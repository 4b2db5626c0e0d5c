kind: RayJob
name: ray
pods:
- name: ray-xxxxx-head-xxxxx
  role: head
  index: "0"
  env:
    fetch:
      TRAINHOOK_ROLE: head
  claims:
    disk: disk-ray-head-0
- name: ray-xxxxx-gpu-worker-xxxxx
  role: GPU
  index: "0"
  env:
    fetch:
      TRAINHOOK_ROLE: gpu
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
      TRAINHOOK_NUM_NODES: "2"
      WORLD_SIZE: "2"
  claims:
    disk: disk-ray-gpu-0
- name: ray-xxxxx-gpu-worker-xxxxx
  role: GPU
  index: "1"
  env:
    fetch:
      TRAINHOOK_ROLE: gpu
      TRAINHOOK_NODE_RANK: "1"
      RANK: "1"
      TRAINHOOK_NUM_NODES: "2"
      WORLD_SIZE: "2"
  claims:
    disk: disk-ray-gpu-1
- name: ray-xxxxx
  role: submitter
  index: "0"
  claims:
    logs: logs-ray-submitter-0
claims:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: disk-ray-head-0
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: RayJob
      trainhook.io/job-name: ray
      trainhook.io/template: disk
      trainhook.io/role: head
      trainhook.io/index: "0"
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: ray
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
    name: disk-ray-gpu-0
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: RayJob
      trainhook.io/job-name: ray
      trainhook.io/template: disk
      trainhook.io/role: gpu
      trainhook.io/index: "0"
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: ray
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
    name: disk-ray-gpu-1
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: RayJob
      trainhook.io/job-name: ray
      trainhook.io/template: disk
      trainhook.io/role: gpu
      trainhook.io/index: "1"
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: ray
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
    name: logs-ray-submitter-0
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: RayJob
      trainhook.io/job-name: ray
      trainhook.io/template: logs
      trainhook.io/role: submitter
      trainhook.io/index: "0"
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: ray
      uid: uid-of-the-job
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
