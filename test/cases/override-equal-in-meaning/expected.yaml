apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"enforced":[{"containers":[{"env":[{"name":"POD","valueFrom":{"fieldRef":{"fieldPath":"metadata.name"}}}],"resources":{"limits":{"memory":"1Gi"}},"volumeMounts":[{"mountPath":"/keys/","name":"keys"}]}],"hostIPC":false,"serviceAccountName":"trainer","volumes":[{"name":"keys","secret":{"secretName":"keys"}}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          serviceAccount: trainer
          volumes:
          - name: keys
            secret:
              secretName: keys
              defaultMode: 420
          containers:
          - name: pytorch
            image: train:1
            resources:
              limits:
                memory: 1024Mi
            env:
            - name: POD
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            volumeMounts:
            - name: keys
              mountPath: /keys
              readOnly: false
        metadata:
          labels:
            trainhook.io/managed: "true"
