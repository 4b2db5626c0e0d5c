apiVersion: batch/v1
kind: Job
metadata:
  name: demo
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"volumeMounts":[{"mountPath":"/token","name":"aws-iam-token"}]}]}],"injectedVolumes":["aws-iam-token","certs"],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
  labels:
    trainhook.io/managed: "true"
spec:
  completionMode: Indexed
  completions: 1
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: train
        image: train:1
        volumeMounts:
        - name: certs
          mountPath: /certs
        - name: trainhook-injected-8580772a
          mountPath: /token
      volumes:
      - name: certs
        emptyDir: {}
      - name: trainhook-injected-8580772a
        persistentVolumeClaim:
          claimName: aws-iam-token.injected.trainhook.io
    metadata:
      labels:
        trainhook.io/managed: "true"
      annotations:
        trainhook.io/main-container: train
