# The job's own class schedules the gang, and its annotation replaces a template's.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gang
  annotations: {volcano.sh/preemptable: "false"}
spec:
  priorityClassName: high
  tasks:
  - name: master
    replicas: 1
    template: &pod {spec: {priorityClassName: low, restartPolicy: Never, containers: [{name: train, image: "train:1"}]}}
  - {name: worker, replicas: 1, template: *pod}
