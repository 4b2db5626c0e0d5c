# controllers.jq: the children and Pods that the Training Operator, JobSet, Trainer, KubeRay and Volcano would make of
# a stored job. Those controllers do not run in the tests; test/upstream replays what they really sent.
include "jobs";

def owner: [{apiVersion, kind, name: .metadata.name, uid: .metadata.uid, controller: true}];

# A Pod of a PyTorchJob or XGBoostJob with a Master.
def operator_pod($role; $index):
    . as $job | ($role | ascii_downcase) as $type | .metadata.name as $name |
    ([roles[].replicas] | add | tostring) as $count |
    (if $role == "Master" then 0 else $index + 1 end | tostring) as $rank |
    roles[$role].template + {apiVersion: "v1", kind: "Pod"} |
    .metadata += {name: "\($name)-\($type)-\($index)", ownerReferences: ($job | owner)} |
    .metadata.labels += {
        "training.kubeflow.org/job-name": $name,
        "training.kubeflow.org/operator-name": "\($job.kind | ascii_downcase)-controller",
        "training.kubeflow.org/replica-type": $type,
        "training.kubeflow.org/replica-index": ($index | tostring)} |
    .spec.containers[].env += variables(
        {MASTER_ADDR: "\($name)-master-0", MASTER_PORT: "9999", WORLD_SIZE: $count, RANK: $rank} +
        if $job.kind == "PyTorchJob" then {PET_NODE_RANK: $rank, PET_NNODES: $count} else {} end);

def operator_pods:
    (roles | to_entries[] | [.key, (.value.replicas | range(.))]) as $role |
    operator_pod($role[0]; $role[1:][]);

def jobset_jobs:
    . as $set | .spec.replicatedJobs[] | . as $role | range(.replicas) as $index |
    ({"jobset-name": $set.metadata.name, "jobset-uid": $set.metadata.uid,
      "replicatedjob-name": .name, "replicatedjob-replicas": "\(.replicas)", "job-index": "\($index)"} |
     with_entries(.key |= "jobset.sigs.k8s.io/" + .)) as $marks |
    .template + {apiVersion: "batch/v1", kind: "Job"} |
    .metadata += {name: "\($set.metadata.name)-\($role.name)-\($index)", ownerReferences: ($set | owner)} |
    (.metadata, .spec.template.metadata) |= (.labels += $marks | .annotations += $marks);

# Trainer's native overrides, as {role, spec}: a patch for the pod spec of one replicated job.
def native_entries:
    (.spec.podSpecOverrides[]? | {role: .targetJobs[].name, spec: del(.targetJobs)}),
    (.spec.podTemplateOverrides[]? | {role: .targetJobs[].name, spec}),
    (.spec.runtimePatches[]?.trainingRuntimeSpec.template.spec.replicatedJobs[]? |
     {role: .name, spec: .template.spec.template.spec});

# A strategic merge, near enough: lists of named things merge by name, and other lists are replaced.
def merged($patch):
    if type == "object" then reduce ($patch // {} | keys[]) as $key (.; .[$key] |= merged($patch[$key]))
    elif type == "array" and all(.[], $patch[]; type == "object" and has("name")) then
        reduce $patch[] as $item (.;
            ((map(.name) | index([$item.name])) // length) as $at | .[$at] |= merged($item))
    else $patch end;

def trainer_jobset($runtime):
    . as $job | (.spec.trainer.numNodes // 1) as $nodes |
    {apiVersion: "jobset.x-k8s.io/v1alpha2", kind: "JobSet", spec: $runtime.spec.template.spec,
     metadata: {name: .metadata.name, ownerReferences: owner}} |
    .spec.replicatedJobs[] |= (
        .name as $role | (if $role == "node" then $nodes else 1 end) as $pods |
        .replicas = 1 |
        .template.spec += {completionMode: "Indexed", completions: $pods, parallelism: $pods} |
        .template.spec.template.spec |= (
            reduce ($job | native_entries | select(.role == $role).spec) as $patch (.; merged($patch)) |
            .restartPolicy = "OnFailure" |
            if $role != "node" then . else .containers[0] |= merged({env: (
                $job.spec.trainer.env + variables({PET_NNODES: "\($nodes)"}) +
                [{name: "PET_NODE_RANK", valueFrom: {fieldRef: {
                    fieldPath: "metadata.annotations['batch.kubernetes.io/job-completion-index']"}}}])})
            end));

# --- KubeRay, from a RayJob or a RayCluster ---

def rayjob_cluster($name):
    {apiVersion, kind: "RayCluster", spec: .spec.rayClusterSpec,
     metadata: {name: $name, labels: .metadata.labels, annotations: .metadata.annotations, ownerReferences: owner}};

def rayjob_submitter:
    {apiVersion: "batch/v1", kind: "Job", metadata: {name: .metadata.name, ownerReferences: owner},
     spec: {template: .spec.submitterPodTemplate}} |
    .spec.template.metadata.labels["ray.io/originated-from-crd"] = "RayJob";

def ray_pod($template; $labels):
    . as $cluster | $template + {apiVersion: "v1", kind: "Pod"} |
    .metadata += {generateName: "\($cluster.metadata.name)-", ownerReferences: ($cluster | owner)} |
    .metadata.labels += ($labels | with_entries(.key |= "ray.io/" + . | .value |= tostring));

def ray_head: ray_pod(.spec.headGroupSpec.template; {"node-type": "head", group: "headgroup"});

def ray_worker($group; $labels):
    ray_pod($group.template; {"node-type": "worker", group: $group.groupName} + $labels) |
    .spec.initContainers += [{name: "wait-gcs-ready", image: .spec.containers[0].image}];

def ray_pods:
    ray_head,
    (.spec.workerGroupSpecs[] as $group | range($group.replicas) as $replica | range($group.numOfHosts // 1) as $host |
     ray_worker($group; {"worker-group-replica-index": $replica} + if $group.numOfHosts > 1 then {"replica-host-index": $host} else {} end));

def ray_cleanup:
    (ray_head | .metadata.labels["ray.io/node-type"] = "redis-cleanup" | .spec.restartPolicy = "Never") as $pod |
    {apiVersion: "batch/v1", kind: "Job", spec: {template: ($pod | {metadata, spec})},
     metadata: ($pod.metadata | del(.generateName) + {name: "redis-cleanup"})};

# --- Volcano ---

def volcano_pods:
    . as $job | .spec.tasks[] | .name as $task | range(.replicas) as $index |
    {"volcano.sh/task-spec": $task, "volcano.sh/task-index": "\($index)"} as $marks |
    .template + {apiVersion: "v1", kind: "Pod"} |
    .metadata += {name: "\($job.metadata.name)-\($task)-\($index)", ownerReferences: ($job | owner)} |
    .metadata |= (.labels += $marks | .annotations += $marks);
