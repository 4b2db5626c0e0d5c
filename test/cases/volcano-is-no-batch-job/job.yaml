# A policy for Job does not reach it.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gang
spec:
  tasks:
  - name: worker
    replicas: 2
    template: {spec: {restartPolicy: Never, initContainers: [{name: fetch, image: "fetch:1"}], containers: [{name: train, image: "train:1"}]}}
