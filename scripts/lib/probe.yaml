# A training job that is older than trainhook, so that no policy can refuse an update to it.
# Dry-run updates of it show whether the API server calls the webhooks yet.
apiVersion: batch/v1
kind: Job
metadata: {name: webhook-probe, namespace: kube-public}
spec:
  suspend: true
  completionMode: Indexed
  completions: 1
  template:
    spec:
      restartPolicy: Never
      containers: [{name: probe, image: example.com/probe}]
