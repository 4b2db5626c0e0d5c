apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: a}
spec:
  match: {selector: {matchLabels: {app: bert}}}
  defaults:
  - containers: [{envFrom: [{secretRef: {name: s3}}]}]
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: b}
spec:
  match: {selector: {matchLabels: {app: bert}}}
  defaults:
  - containers: [{envFrom: [{configMapRef: {name: proxy}}]}]
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: c}
spec:
  match: {selector: {matchLabels: {app: bert}}}
  defaults:
  - nodeSelector: {pool: a100}
