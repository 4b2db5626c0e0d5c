apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"lifecycle":{"postStart":{"exec":{"command":["other"]}},"preStop":{"exec":{"command":["checkpoint"]}}},"livenessProbe":{"exec":{"command":["alive"]}},"ports":[{"containerPort":53,"name":"theirs","protocol":"TCP"},{"containerPort":53,"name":"dns","protocol":"UDP"}],"terminationMessagePolicy":"FallbackToLogsOnError","volumeDevices":[{"devicePath":"/dev/raw","name":"raw"}]}],"volumes":[{"name":"raw","persistentVolumeClaim":{"claimName":"raw"}}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            ports:
            - name: own
              containerPort: 53
            - name: dns
              containerPort: 53
              protocol: UDP
            lifecycle:
              postStart:
                exec:
                  command:
                  - warm
              preStop:
                exec:
                  command:
                  - checkpoint
            volumeDevices:
            - name: raw
              devicePath: /dev/raw
            livenessProbe:
              exec:
                command:
                - alive
            terminationMessagePolicy: FallbackToLogsOnError
          volumes:
          - name: raw
            persistentVolumeClaim:
              claimName: raw
        metadata:
          labels:
            trainhook.io/managed: "true"
