# A native entry beats the runtime and a default, and all three tolerations survive. trainhook's
# entry follows the job's.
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
                    nodeSelector: {pool: native}
                    tolerations: [{key: native, operator: Exists}]
