$patch: delete
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: trainhook-certificate}
---
$patch: delete
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: trainhook-certificate}
---
$patch: delete
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: trainhook-certificate, namespace: trainhook-system}
---
$patch: delete
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: trainhook-certificate, namespace: trainhook-system}
