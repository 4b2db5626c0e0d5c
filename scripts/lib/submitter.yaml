apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: submitter}
rules:
- apiGroups: [batch, kubeflow.org, trainer.kubeflow.org, jobset.x-k8s.io, ray.io, batch.volcano.sh]
  resources: ["*"]
  verbs: ["*"]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: submitter}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: submitter}
subjects: [{apiGroup: rbac.authorization.k8s.io, kind: User, name: alice}]
