# A /dev/shm that may grow to the main container's memory limit. A role with no limit gets the second
# policy's, which has no size.
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata:
  name: shared-memory
spec:
  match:
    namespaces: ["research-*"]
  priority: 1
  defaults:
  - name: shared-memory
    volumes:
    - {name: shm, emptyDir: {medium: Memory, sizeLimit: $(main.limits.memory)}}
    containers:
    - volumeMounts:
      - {name: shm, mountPath: /dev/shm}
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata:
  name: shared-memory-unsized
spec:
  match:
    namespaces: ["research-*"]
  defaults:
  - name: shared-memory
    volumes:
    - {name: shm, emptyDir: {medium: Memory}}
    containers:
    - volumeMounts:
      - {name: shm, mountPath: /dev/shm}
