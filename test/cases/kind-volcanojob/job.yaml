# The plugin's arguments say which tasks are ranked. An unnamed task goes by its position.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gang
  annotations:
    trainhook.io/volume-claim-templates: |
      - {metadata: {name: disk}, mountPath: /disk,
         spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
spec:
  plugins: {pytorch: [-master, lead, --worker=default1]}
  tasks:
  - name: lead
    replicas: 1
    template: &pod {spec: {restartPolicy: Never, initContainers: [{name: fetch, image: "fetch:1"}], containers: [{name: train, image: "train:1"}]}}
  - {replicas: 2, template: *pod}
  - {name: watcher, replicas: 1, template: *pod}
  - {name: idle, template: *pod}
