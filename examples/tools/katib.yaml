# A search whose trials get their parameter through an override.
apiVersion: kubeflow.org/v1beta1
kind: Experiment
metadata:
  name: search
spec:
  objective: {type: minimize, objectiveMetricName: loss}
  algorithm: {algorithmName: random}
  maxTrialCount: 8
  parameters:
  - {name: rate, parameterType: double, feasibleSpace: {min: "0.001", max: "0.1"}}
  trialTemplate:
    primaryContainerName: pytorch
    trialParameters:
    - {name: rate, reference: rate}
    trialSpec:
      apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata:
        annotations:
          trainhook.io/pod-spec-overrides: |
            - containers:
              - env: [{name: LEARNING_RATE, value: "${trialParameters.rate}"}]
      spec:
        pytorchReplicaSpecs:
          Master:
            replicas: 1
            template:
              spec:
                containers:
                - {name: pytorch, image: registry.example.com/resnet:1.0, command: [python, train.py]}
