# The job's scheduler and priority class are its author's, so no default replaces them; nor is a path of its volumes taken.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gang
spec:
  priorityClassName: high
  plugins: {svc: []}
  volumes: [{mountPath: /data, volumeClaimName: datasets}]
  tasks:
  - name: worker
    replicas: 1
    template: {spec: {restartPolicy: Never, initContainers: [{name: fetch, image: "fetch:1"}], containers: [{name: train, image: "train:1"}]}}
