apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  name: demo
  annotations:
    trainhook.io/main-container: wrapper
    trainhook.io/plan: '{"version":4,"policies":[{"enforced":[{"containers":[{"env":[{"name":"MAIN","value":"yes"}]}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  tfReplicaSpecs:
    Chief:
      template:
        metadata:
          annotations:
            trainhook.io/main-container: tensorflow
          labels:
            trainhook.io/managed: "true"
        spec:
          containers:
          - name: wrapper
            image: wrap:1
          - name: tensorflow
            image: train:1
            env:
            - name: MAIN
              value: "yes"
    PS:
      template:
        spec:
          containers:
          - name: logs
            image: logs:1
          - name: tensorflow
            image: train:1
            env:
            - name: MAIN
              value: "yes"
        metadata:
          labels:
            trainhook.io/managed: "true"
    Worker:
      template:
        spec:
          containers:
          - name: tensorflow
            image: train:1
          - name: wrapper
            image: wrap:1
            env:
            - name: MAIN
              value: "yes"
        metadata:
          labels:
            trainhook.io/managed: "true"
          annotations:
            trainhook.io/main-container: wrapper
