# A TrainJob's JobSet, as a backup has it. By itself it would lack the TrainJob's overrides.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: {name: demo}
spec:
  replicatedJobs:
  - name: node
    template:
      metadata:
        labels: {trainer.kubeflow.org/trainjob-ancestor-step: trainer}
      spec:
        template:
          spec:
            containers: [{name: node, image: "train:1"}]
