# Trainer would make a container with no image of this.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
spec:
  runtimeRef: {name: torch}
  runtimePatches:
  - manager: example.com/entry-0
    trainingRuntimeSpec:
      template:
        spec:
          replicatedJobs:
          - name: node
            template:
              spec:
                template:
                  spec:
                    containers: [{name: nod, securityContext: {runAsUser: 1}}]
