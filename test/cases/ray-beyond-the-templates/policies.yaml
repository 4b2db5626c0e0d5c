apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  enforced:
  - metadata: {labels: {tenant: ours}}
    containers: [{name: "*", securityContext: {privileged: false}, env: [{name: SITE, value: east}]}]
  rules:
    allowedImages: ["ray:*"]
    allowedServiceAccounts: [default]
    allowedStorageClasses: [fast]
    maxClaimSize: 1Ti
