# A workflow step that submits a job, and mounts the dataset that the workflow was given.
apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata:
  generateName: pipeline-
spec:
  entrypoint: train
  arguments:
    parameters: [{name: dataset, value: imagenet}]
  templates:
  - name: train
    resource:
      action: create
      setOwnerReference: true
      successCondition: status.succeeded > 1
      failureCondition: status.failed > 0
      manifest: |
        apiVersion: batch/v1
        kind: Job
        metadata:
          generateName: train-
          annotations:
            trainhook.io/mounts: "{{workflow.parameters.dataset}}:/data:ro"
        spec:
          completionMode: Indexed
          completions: 2
          parallelism: 2
          template:
            spec:
              restartPolicy: Never
              containers:
              - {name: train, image: registry.example.com/resnet:1.0}
