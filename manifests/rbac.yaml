# Made from chart/templates/rbac.yaml by `make manifests`.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: trainhook
  namespace: "trainhook-system"
  labels: {app.kubernetes.io/name: trainhook}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: trainhook
  labels: {app.kubernetes.io/name: trainhook}
rules:
# A Pod's live job, for its rank and its claims; and the plan of a job that is being scaled.
- {apiGroups: [kubeflow.org], resources: [jaxjobs], verbs: [get]}
- {apiGroups: [batch], resources: [jobs], verbs: [get]}
- {apiGroups: [jobset.x-k8s.io], resources: [jobsets], verbs: [get]}
- {apiGroups: [kubeflow.org], resources: [mpijobs], verbs: [get]}
- {apiGroups: [kubeflow.org], resources: [paddlejobs], verbs: [get]}
- {apiGroups: [kubeflow.org], resources: [pytorchjobs], verbs: [get]}
- {apiGroups: [kubeflow.org], resources: [tfjobs], verbs: [get]}
- {apiGroups: [trainer.kubeflow.org], resources: [trainjobs], verbs: [get]}
- {apiGroups: [kubeflow.org], resources: [xgboostjobs], verbs: [get]}
# A TrainJob's runtime, and the names that exist when it is missing.
- apiGroups: [trainer.kubeflow.org]
  resources: [trainingruntimes, clustertrainingruntimes]
  verbs: [get, list]
# Whether the sender of a job's child is a controller.
- apiGroups: [authorization.k8s.io]
  resources: [subjectaccessreviews]
  verbs: [create]
# Labels, for a policy's namespaceSelector.
- apiGroups: [""]
  resources: [namespaces]
  verbs: [get]
# `list` finds which of a job's claims exist. trainhook never updates or deletes a claim.
- apiGroups: [""]
  resources: [persistentvolumeclaims]
  verbs: [get, list, create]
# Whether a job's claims could ever fit.
- apiGroups: [""]
  resources: [resourcequotas]
  verbs: [list]
# For dry runs of a job's templates. A PodTemplate runs nothing.
- apiGroups: [""]
  resources: [podtemplates]
  verbs: [create]
# Whether a job's CRD would keep all that is merged into it.
- apiGroups: [apiextensions.k8s.io]
  resources: [customresourcedefinitions]
  resourceNames:
  - jaxjobs.kubeflow.org
  - jobsets.jobset.x-k8s.io
  - mpijobs.kubeflow.org
  - paddlejobs.kubeflow.org
  - pytorchjobs.kubeflow.org
  - tfjobs.kubeflow.org
  - xgboostjobs.kubeflow.org
  verbs: [get]
- apiGroups: [trainhook.io]
  resources: [clustertrainingpolicies, trainingpolicies]
  verbs: [list, watch]
- apiGroups: [trainhook.io]
  resources: [clustertrainingpolicies/status, trainingpolicies/status]
  verbs: [update]
---
# The four objects of this name are for the certificate that trainhook manages itself.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: trainhook-certificate
  labels: {app.kubernetes.io/name: trainhook}
rules:
- apiGroups: [admissionregistration.k8s.io]
  resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
  resourceNames: [trainhook]
  verbs: [get, update]
---
# A TrainingPolicy shapes every job of its namespace, so `admin` gets it and `edit` does not.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: trainhook-policy-admin
  labels:
    app.kubernetes.io/name: trainhook
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
rules:
- apiGroups: [trainhook.io]
  resources: [trainingpolicies]
  verbs: [get, list, watch, create, update, patch, delete, deletecollection]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: trainhook
  labels: {app.kubernetes.io/name: trainhook}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: trainhook}
subjects:
- {kind: ServiceAccount, name: trainhook, namespace: "trainhook-system"}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: trainhook-certificate
  labels: {app.kubernetes.io/name: trainhook}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: trainhook-certificate}
subjects:
- {kind: ServiceAccount, name: trainhook, namespace: "trainhook-system"}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: trainhook-certificate
  namespace: "trainhook-system"
  labels: {app.kubernetes.io/name: trainhook}
rules:
- apiGroups: [""]
  resources: [secrets]
  resourceNames: [trainhook-tls]
  verbs: [get, update]
# RBAC cannot narrow `create` by name.
- apiGroups: [""]
  resources: [secrets]
  verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: trainhook-certificate
  namespace: "trainhook-system"
  labels: {app.kubernetes.io/name: trainhook}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: trainhook-certificate}
subjects:
- {kind: ServiceAccount, name: trainhook, namespace: "trainhook-system"}
