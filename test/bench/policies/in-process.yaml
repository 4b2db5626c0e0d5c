# What trainhook does with trainhook.yaml, inside kube-apiserver. Each policy is one JSON patch, which
# costs less there than several, or than an apply configuration.
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: jobs}
spec:
  failurePolicy: Fail
  reinvocationPolicy: Never
  matchConstraints:
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: in-process}}
    resourceRules:
    - {operations: [CREATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [pytorchjobs]}
  variables:
  - name: roles
    expression: >-
      object.spec.pytorchReplicaSpecs.transformList(role, replica, {
        "path": dyn("/spec/pytorchReplicaSpecs/" + role + "/template"),
        "template": dyn(replica.template),
        "mainPath": dyn("/spec/pytorchReplicaSpecs/" + role + "/template/spec/containers/" +
          string(replica.template.spec.containers.map(c, string(c.name)).indexOf("pytorch"))),
        "main": dyn(replica.template.spec.containers.filter(c, c.name == "pytorch")[0])})
  - name: env
    expression: >-
      [{"name": "NCCL_DEBUG", "value": "WARN"}, {"name": "NCCL_IB_HCA", "value": "mlx5"},
       {"name": "NCCL_SOCKET_IFNAME", "value": "eth1"}]
  mutations:
  - patchType: JSONPatch
    jsonPatch:
      expression: >-
        variables.roles.filter(r, !has(r.template.metadata)).map(r,
          JSONPatch{op: "add", path: r.path + "/metadata", value: {}}) +
        variables.roles.filter(r, !r.template.?metadata.?labels.hasValue()).map(r,
          JSONPatch{op: "add", path: r.path + "/metadata/labels", value: {}}) +
        variables.roles.map(r,
          JSONPatch{op: "add", path: r.path + "/metadata/labels/trainhook.io~1managed", value: "true"}) +

        variables.roles.map(r, JSONPatch{op: "add", path: r.mainPath + "/env",
          value: r.main.?env.orValue([]) +
            variables.env.filter(e, !r.main.?env.orValue([]).exists(own, own.name == e.name))}) +

        variables.roles.filter(r, !r.main.?volumeMounts.orValue([]).exists(m, m.mountPath == "/dev/shm")).map(r,
          JSONPatch{op: "add", path: r.mainPath + "/volumeMounts",
            value: r.main.?volumeMounts.orValue([]) + [{"name": "shm", "mountPath": "/dev/shm"}]}) +

        variables.roles.filter(r, !r.template.spec.?volumes.orValue([]).exists(v, v.name == "shm")).map(r,
          JSONPatch{op: "add", path: r.path + "/spec/volumes",
            value: r.template.spec.?volumes.orValue([]) +
              [{"name": dyn("shm"), "emptyDir": dyn({"medium": "Memory"})}]}) +

        variables.roles.filter(r, !r.template.spec.?tolerations.orValue([]).exists(t, t.?key.orValue("") == "nvidia.com/gpu")).map(r,
          JSONPatch{op: "add", path: r.path + "/spec/tolerations",
            value: r.template.spec.?tolerations.orValue([]) +
              [{"key": "nvidia.com/gpu", "operator": "Exists", "effect": "NoSchedule"}]})
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: pods}
spec:
  failurePolicy: Fail
  reinvocationPolicy: Never
  matchConstraints:
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: in-process}}
    objectSelector: {matchLabels: {trainhook.io/managed: "true"}}
    resourceRules:
    - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  variables:
  - name: copied
    expression: >-
      object.spec.containers.filter(c, c.name == "pytorch")[0].env.filter(e,
        e.name in ["RANK", "WORLD_SIZE", "MASTER_ADDR", "MASTER_PORT"] || e.name.startsWith("PET_"))
  - name: env
    expression: >-
      variables.copied + [
        {"name": "TRAINHOOK_ROLE",
         "value": string(object.metadata.labels["training.kubeflow.org/replica-type"])},
        {"name": "TRAINHOOK_NODE_RANK",
         "value": string(variables.copied.filter(e, e.name == "PET_NODE_RANK")[0].value)},
        {"name": "TRAINHOOK_NUM_NODES",
         "value": string(variables.copied.filter(e, e.name == "PET_NNODES")[0].value)}]
  mutations:
  - patchType: JSONPatch
    jsonPatch:
      expression: >-
        object.spec.?initContainers.orValue([]).transformList(i, c, c.name != "init-pytorch",
          JSONPatch{op: "add", path: "/spec/initContainers/" + string(i) + "/env",
            value: c.?env.orValue([]) +
              variables.env.filter(e, !c.?env.orValue([]).exists(own, own.name == e.name))})
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: jobs}
spec: {policyName: jobs}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: pods}
spec: {policyName: pods}
