# A generateName gains five characters, and a JobSet's Pod two indexes and six more.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  generateName: prefix-of-43-characters-xxxxxxxxxxxxxxxxxx-
spec:
  replicatedJobs:
  - name: node
    replicas: 2
    template:
      spec:
        completions: 11
        parallelism: 11
        template:
          spec:
            containers:
            - name: trainer
              image: registry.example.com/train:1.0
