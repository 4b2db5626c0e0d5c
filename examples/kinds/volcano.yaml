# The pytorch plugin ranks the master and then the workers, and each keeps its checkpoints.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gang
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: checkpoints}
        mountPath: /checkpoints
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 100Gi}}}
spec:
  schedulerName: volcano
  plugins: {pytorch: []}
  tasks:
  - name: master
    replicas: 1
    template: &template
      spec:
        restartPolicy: OnFailure
        initContainers:
        - {name: fetch, image: registry.example.com/fetch:1.1, args: ["--shard=$(RANK)", "--of=$(WORLD_SIZE)"]}
        containers:
        - {name: train, image: registry.example.com/resnet:1.0}
  - {name: worker, replicas: 2, template: *template}
