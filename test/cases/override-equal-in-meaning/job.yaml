# Each enforced value is what the job has, spelt another way.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          serviceAccount: trainer
          volumes: [{name: keys, secret: {secretName: keys, defaultMode: 420}}]
          containers:
          - name: pytorch
            image: train:1
            resources: {limits: {memory: 1024Mi}}
            env: [{name: POD, valueFrom: {fieldRef: {apiVersion: v1, fieldPath: metadata.name}}}]
            volumeMounts: [{name: keys, mountPath: /keys, readOnly: false}]
