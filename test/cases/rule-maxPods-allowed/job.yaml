# Two Jobs of four Pods are exactly at the limit.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: train
spec:
  replicatedJobs:
  - name: node
    replicas: 2
    template:
      spec:
        completions: 4
        parallelism: 4
        template:
          spec:
            containers:
            - name: trainer
              image: registry.example.com/train:1.0
