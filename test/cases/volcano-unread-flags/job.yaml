# Go reads no flag after a word, a bad value, an unknown flag or `--`. At the end they do no harm.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gang
spec:
  plugins:
    pytorch: [--wait-master-enabled, "true", --wait-master-image=train:1]
    mpi: [--port=x, --master=worker]
    tensorflow: [--, --chief=master]
    ssh: [-ssh-port, "22", --newer=1]
  tasks:
  - name: master
    replicas: 1
    template: &pod {spec: {restartPolicy: Never, containers: [{name: train, image: "train:1"}]}}
  - {name: worker, replicas: 1, template: *pod}
