kind: RayCluster
name: ray
pods:
- name: ray-head-xxxxx
  role: head
  index: "0"
  claims:
    disk: disk-ray-head-0
- name: ray-slice-1-worker-xxxxx
  role: slice-1
  index: "0-0"
  env:
    fetch:
      TRAINHOOK_ROLE: slice-1
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
      TRAINHOOK_NUM_NODES: "4"
      WORLD_SIZE: "4"
  claims:
    disk: disk-ray-slice-1-0-0
- name: ray-slice-1-worker-xxxxx
  role: slice-1
  index: "0-1"
  env:
    fetch:
      TRAINHOOK_ROLE: slice-1
      TRAINHOOK_NODE_RANK: "1"
      RANK: "1"
      TRAINHOOK_NUM_NODES: "4"
      WORLD_SIZE: "4"
  claims:
    disk: disk-ray-slice-1-0-1
- name: ray-slice-1-worker-xxxxx
  role: slice-1
  index: "1-0"
  env:
    fetch:
      TRAINHOOK_ROLE: slice-1
      TRAINHOOK_NODE_RANK: "2"
      RANK: "2"
      TRAINHOOK_NUM_NODES: "4"
      WORLD_SIZE: "4"
  claims:
    disk: disk-ray-slice-1-1-0
- name: ray-slice-1-worker-xxxxx
  role: slice-1
  index: "1-1"
  env:
    fetch:
      TRAINHOOK_ROLE: slice-1
      TRAINHOOK_NODE_RANK: "3"
      RANK: "3"
      TRAINHOOK_NUM_NODES: "4"
      WORLD_SIZE: "4"
  claims:
    disk: disk-ray-slice-1-1-1
- name: ray-cpu-worker-xxxxx
  role: cpu
  index: "0"
  env:
    fetch:
      TRAINHOOK_ROLE: cpu
      TRAINHOOK_NODE_RANK: "0"
      RANK: "0"
      TRAINHOOK_NUM_NODES: "1"
      WORLD_SIZE: "1"
  claims:
    disk: disk-ray-cpu-0
claims:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: disk-ray-head-0
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: RayCluster
      trainhook.io/job-name: ray
      trainhook.io/template: disk
      trainhook.io/role: head
      trainhook.io/index: "0"
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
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
    name: disk-ray-slice-1-0-0
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: RayCluster
      trainhook.io/job-name: ray
      trainhook.io/template: disk
      trainhook.io/role: slice-1
      trainhook.io/index: "0-0"
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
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
    name: disk-ray-slice-1-0-1
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: RayCluster
      trainhook.io/job-name: ray
      trainhook.io/template: disk
      trainhook.io/role: slice-1
      trainhook.io/index: "0-1"
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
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
    name: disk-ray-slice-1-1-0
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: RayCluster
      trainhook.io/job-name: ray
      trainhook.io/template: disk
      trainhook.io/role: slice-1
      trainhook.io/index: "1-0"
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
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
    name: disk-ray-slice-1-1-1
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: RayCluster
      trainhook.io/job-name: ray
      trainhook.io/template: disk
      trainhook.io/role: slice-1
      trainhook.io/index: "1-1"
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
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
    name: disk-ray-cpu-0
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: RayCluster
      trainhook.io/job-name: ray
      trainhook.io/template: disk
      trainhook.io/role: cpu
      trainhook.io/index: "0"
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: ray
      uid: uid-of-the-job
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
