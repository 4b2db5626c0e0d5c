apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"enforced":[{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"zone","operator":"In","values":["west"]}]}]}}},"containers":[{"resources":{"limits":{"cpu":4,"memory":"16Gi"},"requests":{"memory":"8Gi"}},"securityContext":{"allowPrivilegeEscalation":false},"volumeMounts":[{"mountPath":"/data","name":"data"}]}]}],"kind":"ClusterTrainingPolicy","name":"platform","onViolation":"Warn"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                - matchExpressions:
                  - key: zone
                    operator: In
                    values:
                    - east
          containers:
          - name: pytorch
            image: train:1
            resources:
              requests:
                memory: 32Gi
              limits:
                cpu: 4
            securityContext:
              privileged: true
        metadata:
          labels:
            trainhook.io/managed: "true"
