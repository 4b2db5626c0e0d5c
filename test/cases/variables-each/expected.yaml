apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  labels:
    example.com/team: vision
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"env":[{"name":"RUN","value":"default/PyTorchJob/train/master"},{"name":"TEAM","value":"vision"},{"name":"IMAGE","value":"registry.example.com/train:1.0"},{"name":"THEIRS","value":"$(RUN) $$(job.name)"}],"volumeMounts":[{"mountPath":"/dev/shm","name":"shm"}]}],"resolved":{"roles":["Master"]}},{"containers":[{"env":[{"name":"RUN","value":"default/PyTorchJob/train/worker"},{"name":"TEAM","value":"vision"},{"name":"IMAGE","value":"registry.example.com/train:1.0"},{"name":"THEIRS","value":"$(RUN) $$(job.name)"}],"volumeMounts":[{"mountPath":"/dev/shm","name":"shm"}]}],"resolved":{"index":0,"roles":["Worker"]},"volumes":[{"emptyDir":{"medium":"Memory","sizeLimit":"512Gi"},"name":"shm"}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Master:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            env:
            - name: RUN
              value: default/PyTorchJob/train/master
            - name: TEAM
              value: vision
            - name: IMAGE
              value: registry.example.com/train:1.0
            - name: THEIRS
              value: $(RUN) $$(job.name)
        metadata:
          labels:
            trainhook.io/managed: "true"
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            resources:
              limits:
                nvidia.com/gpu: 8
                memory: 512Gi
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            env:
            - name: RUN
              value: default/PyTorchJob/train/worker
            - name: TEAM
              value: vision
            - name: IMAGE
              value: registry.example.com/train:1.0
            - name: THEIRS
              value: $(RUN) $$(job.name)
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
              sizeLimit: 512Gi
        metadata:
          labels:
            trainhook.io/managed: "true"
