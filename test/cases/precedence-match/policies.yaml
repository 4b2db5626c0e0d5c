apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: all}
spec:
  match:
    kinds: [PyTorchJob]
    namespaces: ["team-*"]
    namespaceSelector: {matchLabels: {tier: gpu}}
    selector: {matchExpressions: [{key: profile, operator: In, values: [nccl]}]}
  defaults:
  - nodeSelector: {all: applies}
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: kind}
spec:
  match: {kinds: [JobSet]}
  defaults:
  - nodeSelector: {kind: wrong}
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: tier}
spec:
  match: {namespaceSelector: {matchLabels: {tier: cpu}}}
  defaults:
  - nodeSelector: {tier: wrong}
---
apiVersion: trainhook.io/v1alpha1
kind: TrainingPolicy
metadata: {name: other, namespace: team-b}
spec:
  defaults:
  - nodeSelector: {other: wrong}
