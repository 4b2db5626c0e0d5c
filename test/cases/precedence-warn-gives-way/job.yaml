# Each of these would get the job refused or leave it no node, so a Warn policy skips it. The cpu
# limit does no harm, and is applied.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [east]}]}]
          containers:
          - name: pytorch
            image: train:1
            resources: {requests: {memory: 32Gi}}
            securityContext: {privileged: true}
