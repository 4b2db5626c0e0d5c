# Two Jobs of two Pods are one group, ranked 0 to 3. Here the training container gets the rank too.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: sweep
  annotations:
    trainhook.io/rank-env: fetch, train
spec:
  replicatedJobs:
  - name: workers
    replicas: 2
    template:
      spec:
        completionMode: Indexed
        completions: 2
        parallelism: 2
        template:
          spec:
            restartPolicy: OnFailure
            initContainers:
            - name: fetch
              image: registry.example.com/fetch:1.1
              args: ["--shard=$(TRAINHOOK_NODE_RANK)", "--of=$(TRAINHOOK_NUM_NODES)"]
            containers:
            - name: train
              image: registry.example.com/sweep:1.0
