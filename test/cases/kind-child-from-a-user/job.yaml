# An ownerReference is no proof: only a controller may send a child.
apiVersion: batch/v1
kind: Job
metadata:
  name: bert
  ownerReferences:
  - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: set, uid: "1", controller: true}
spec:
  completionMode: Indexed
  completions: 2
  parallelism: 2
  template:
    spec:
      restartPolicy: Never
      containers:
      - {name: train, image: "train:1"}
