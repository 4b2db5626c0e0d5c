# Mounts where Volcano has its own, a variable that it sets, and a name too long for its volumes'.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
  annotations:
    trainhook.io/pod-spec-overrides: |
      - {containers: [{env: [{name: MPI_HOST, value: elsewhere}]}]}
spec:
  plugins: {mpi: [], ssh: [--ssh-key-file-path, /home/me/.ssh]}
  volumes: [{mountPath: /data, volumeClaimName: datasets}]
  tasks:
  - name: master
    replicas: 1
    template:
      spec:
        volumes: [{name: own, emptyDir: {}}]
        initContainers:
        - {name: fetch, image: "fetch:1", volumeMounts: [{name: own, mountPath: /etc/volcano/}, {name: own, mountPath: /data}]}
        containers:
        - {name: train, image: "train:1", volumeMounts: [{name: own, mountPath: /home/me/.ssh}, {name: own, mountPath: /root/.ssh}]}
        - {name: side, image: "side:1", volumeMounts: [{name: own, mountPath: /data}]}
