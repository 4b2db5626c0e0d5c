# What trainhook does with trainhook.yaml, for a PyTorchJob and for a Pod of one that has a Master.
package system

main := {
	"apiVersion": "admission.k8s.io/v1",
	"kind": "AdmissionReview",
	"response": {
		"uid": input.request.uid,
		"allowed": true,
		"patchType": "JSONPatch",
		"patch": base64.encode(json.marshal(patch)),
	},
}

default_env := [
	{"name": "NCCL_DEBUG", "value": "WARN"},
	{"name": "NCCL_IB_HCA", "value": "mlx5"},
	{"name": "NCCL_SOCKET_IFNAME", "value": "eth1"},
]

shm_volume := {"name": "shm", "emptyDir": {"medium": "Memory"}}

shm_mount := {"name": "shm", "mountPath": "/dev/shm"}

gpu_toleration := {"key": "nvidia.com/gpu", "operator": "Exists", "effect": "NoSchedule"}

copied_names := {"RANK", "WORLD_SIZE", "MASTER_ADDR", "MASTER_PORT"}

patch := [op |
	some role, replica in input.request.object.spec.pytorchReplicaSpecs
	template := replica.template
	some i, container in template.spec.containers
	container.name == "pytorch"
	path := concat("/", ["/spec/pytorchReplicaSpecs", role, "template"])
	container_path := sprintf("%s/spec/containers/%d", [path, i])
	spec_path := concat("/", [path, "spec"])
	some ops in [
		[managed_label(template, path)],
		add_missing(container, container_path, "env", "name", default_env),
		add_missing(container, container_path, "volumeMounts", "mountPath", [shm_mount]),
		add_missing(template.spec, spec_path, "volumes", "name", [shm_volume]),
		add_missing(template.spec, spec_path, "tolerations", "key", [gpu_toleration]),
	]
	some op in ops
] if {
	input.request.kind.kind == "PyTorchJob"
}

patch := [op |
	some i, container in input.request.object.spec.initContainers
	container.name != "init-pytorch"
	some op in add_missing(container, sprintf("/spec/initContainers/%d", [i]), "env", "name", rank_env)
] if {
	input.request.kind.kind == "Pod"
}

rank_env := array.concat(framework_env, [
	{"name": "TRAINHOOK_ROLE", "value": input.request.object.metadata.labels["training.kubeflow.org/replica-type"]},
	{"name": "TRAINHOOK_NODE_RANK", "value": framework_values.PET_NODE_RANK},
	{"name": "TRAINHOOK_NUM_NODES", "value": framework_values.PET_NNODES},
])

framework_env := [entry |
	some container in input.request.object.spec.containers
	container.name == "pytorch"
	some entry in container.env
	is_copied(entry.name)
]

framework_values := {entry.name: entry.value | some entry in framework_env}

is_copied(name) if {
	name in copied_names
} else if startswith(name, "PET_")

managed_label(template, path) := add(concat("/", [path, "metadata/labels/trainhook.io~1managed"]), "true") if {
	template.metadata.labels
} else := add(concat("/", [path, "metadata/labels"]), {"trainhook.io/managed": "true"}) if {
	template.metadata
} else := add(concat("/", [path, "metadata"]), {"labels": {"trainhook.io/managed": "true"}})

# The operations that give parent[field] those wanted items whose key it lacks.
add_missing(parent, path, field, key, wanted) := ops if {
	items := parent[field]
	present := {item[key] | some item in items}
	end := concat("/", [path, field, "-"])
	ops := [{"op": "add", "path": end, "value": item} | some item in wanted; not item[key] in present]
} else := [add(concat("/", [path, field]), wanted)]

add(path, value) := {"op": "add", "path": path, "value": value}
