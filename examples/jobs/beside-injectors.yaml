# Switches two injectors, and mounts a volume that a third adds to the Pod.
apiVersion: batch/v1
kind: Job
metadata:
  name: beside-injectors
  labels: {cost-center: research}
  annotations:
    trainhook.io/pod-spec-overrides: |
      - metadata:
          annotations: {sidecar.istio.io/inject: "false", gke-gcsfuse/volumes: "true"}
        containers:
        - volumeMounts: [{name: aws-iam-token, mountPath: /token}]
    trainhook.io/injected-volumes: aws-iam-token
spec:
  completionMode: Indexed
  completions: 2
  parallelism: 2
  template:
    spec:
      restartPolicy: Never
      containers:
      - {name: train, image: "registry.example.com/train:1.0"}
