# A replicated job's own annotations do not reach its Pods.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: bert
spec:
  replicatedJobs:
  - name: workers
    template:
      metadata:
        annotations: {trainhook.io/rank-env: train}
      spec:
        template:
          spec:
            containers:
            - {name: train, image: "train:1"}
