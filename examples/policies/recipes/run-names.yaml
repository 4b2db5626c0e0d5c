# A name for the experiment tracker, and a folder for each job on the claim `outputs` of its
# namespace.
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata:
  name: run-names
spec:
  match:
    namespaces: ["research-*"]
  defaults:
  - name: run-names
    containers:
    - env:
      - {name: WANDB_PROJECT, value: $(job.namespace)}
      - {name: WANDB_NAME, value: $(job.name)}
      - {name: WANDB_JOB_TYPE, value: $(job.role)}
      - {name: WANDB_RUN_GROUP, value: $(job.labels.experiment)}
  - name: output-folder
    volumes:
    - {name: outputs, persistentVolumeClaim: {claimName: outputs}}
    containers:
    - volumeMounts:
      - {name: outputs, mountPath: /output, subPath: $(job.name)}
