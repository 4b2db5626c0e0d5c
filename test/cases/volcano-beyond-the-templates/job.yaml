# Rules and enforced values hold for what lies outside the tasks.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gang
spec:
  priorityClassName: high
  plugins: {pytorch: [--wait-master-enabled, --wait-master-image=other:1]}
  volumes:
  - {mountPath: /data, volumeClaimName: secrets}
  - {mountPath: /out, volumeClaim: {storageClassName: gold, resources: {requests: {storage: 2Ti}}}}
  tasks:
  - name: master
    replicas: 1
    template: &pod {spec: {restartPolicy: Never, initContainers: [{name: fetch, image: "fetch:1"}], containers: [{name: train, image: "train:1"}]}}
  - {name: worker, replicas: 1, template: *pod}
