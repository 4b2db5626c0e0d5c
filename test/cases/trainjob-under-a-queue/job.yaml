# trainhook's entry has the Pod's labels and annotations. It has no place for a priority class.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: demo
  labels: {kueue.x-k8s.io/queue-name: gpu}
  annotations:
    trainhook.io/pod-spec-overrides: |
      - priorityClassName: urgent
        metadata:
          labels: {team: vision}
          annotations: {kueue.x-k8s.io/podset-required-topology: example.com/rack}
spec:
  runtimeRef: {name: runtime}
