# Worker 4 of a stored PyTorchJob, with the labels and variables that the Training Operator adds.
.metadata.name as $job |
(.spec.pytorchReplicaSpecs | map(.replicas) | add) as $nodes |
(.spec.nprocPerNode | tonumber) as $processes |
{
    PYTHONUNBUFFERED: 1,
    MASTER_PORT: 23456, PET_MASTER_PORT: 23456,
    MASTER_ADDR: "\($job)-master-0", PET_MASTER_ADDR: "\($job)-master-0",
    WORLD_SIZE: ($nodes * $processes), RANK: 5, PET_NODE_RANK: 5,
    PET_NPROC_PER_NODE: $processes, PET_NNODES: $nodes
} as $variables |
{apiVersion, kind, name: $job, uid: .metadata.uid, controller: true, blockOwnerDeletion: true} as $owner |
.spec.pytorchReplicaSpecs.Worker | .restartPolicy as $restart | .template |
{apiVersion: "v1", kind: "Pod"} + . |
.metadata += {name: "\($job)-worker-4", ownerReferences: [$owner]} |
.metadata.labels += {
    "training.kubeflow.org/job-name": $job,
    "training.kubeflow.org/operator-name": "pytorchjob-controller",
    "training.kubeflow.org/replica-type": "worker",
    "training.kubeflow.org/replica-index": "4"
} |
.spec.restartPolicy = $restart |
.spec.containers[0].env += ($variables | to_entries | map({name: .key, value: "\(.value)"}))
