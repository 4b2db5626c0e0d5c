# Each task is ranked by itself.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gang
spec:
  plugins: {env: []}
  tasks:
  - name: worker
    replicas: 2
    template: &pod {spec: {restartPolicy: Never, initContainers: [{name: fetch, image: "fetch:1"}], containers: [{name: train, image: "train:1"}]}}
  - {name: chief, replicas: 1, template: *pod}
  - {name: master, replicas: 1, template: *pod}
