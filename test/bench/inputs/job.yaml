# The job that `make bench-reviews` submits to record job.json, and whose Worker becomes pod.json.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: speech-asr
  labels: {team: speech, cost-center: "4120"}
spec:
  nprocPerNode: "8"
  runPolicy: {backoffLimit: 2, cleanPodPolicy: Running, ttlSecondsAfterFinished: 86400}
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: OnFailure
      template: &template
        metadata:
          labels: {team: speech, experiment: conformer-xl}
          annotations: {cluster-autoscaler.kubernetes.io/safe-to-evict: "false"}
        spec:
          nodeSelector: {pool: a100-80gb}
          securityContext: {runAsNonRoot: true, runAsUser: 2000, fsGroup: 2000}
          initContainers:
          - name: stage-audio
            image: registry.example.com/speech/stager:3.2.0
            command: [stage, --shard=$(RANK), --shards=$(WORLD_SIZE), "s3://corpora/calls", /scratch]
            env:
            - {name: S3_ENDPOINT, value: "https://objects.example.com"}
            resources:
              requests: {cpu: "4", memory: 8Gi}
              limits: {memory: 8Gi}
            volumeMounts:
            - {name: scratch, mountPath: /scratch}
          - name: check-fabric
            image: registry.example.com/platform/fabric-check:0.9.1
            args: [--peer=$(MASTER_ADDR), --timeout=300s]
            resources:
              requests: {cpu: 250m, memory: 64Mi}
              limits: {memory: 64Mi}
          containers:
          - name: pytorch
            image: registry.example.com/speech/conformer:2.6.0-cu124
            command: [torchrun, -m, asr.train]
            args: [--config=conformer-xl.yaml, --audio=/scratch, --checkpoints=/results, --precision=bf16, --max-steps=400000]
            ports:
            - {name: pytorchjob-port, containerPort: 23456}
            env:
            - {name: OMP_NUM_THREADS, value: "6"}
            - {name: TORCH_HOME, value: /scratch/torch}
            - {name: TORCH_CUDNN_V8_API_ENABLED, value: "1"}
            - {name: DATALOADER_WORKERS, value: "12"}
            - {name: MLFLOW_TRACKING_URI, value: "https://mlflow.example.com"}
            - {name: MLFLOW_EXPERIMENT_NAME, value: conformer-xl}
            - {name: MLFLOW_TRACKING_TOKEN, valueFrom: {secretKeyRef: {name: mlflow, key: token}}}
            - {name: S3_ACCESS_KEY, valueFrom: {secretKeyRef: {name: corpora, key: access-key}}}
            - {name: NODE_NAME, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
            resources:
              requests: {cpu: "48", memory: 400Gi, nvidia.com/gpu: "8"}
              limits: {memory: 400Gi, nvidia.com/gpu: "8"}
            volumeMounts:
            - {name: scratch, mountPath: /scratch}
            - {name: results, mountPath: /results}
          volumes:
          - {name: scratch, emptyDir: {sizeLimit: 500Gi}}
          - {name: results, persistentVolumeClaim: {claimName: speech-results}}
    Worker:
      replicas: 15
      restartPolicy: OnFailure
      template: *template
