# releases.jq: recordings of what a release stored, and the controllers' part in them.
include "jobs";
include "controllers";

def is_owned: .metadata.ownerReferences != null;
def is_job: (is_owned or .kind == "Pod" or .kind == "PersistentVolumeClaim") | not;
def is_child($kind): .kind == $kind and is_owned;
def owner_kind: .metadata.ownerReferences[0].kind;
def title: "\(.kind | ascii_downcase)/\(.metadata.name)";

# --- Recordings ---

def without_bookkeeping:
    del(.status, (.metadata | .managedFields, .creationTimestamp, .resourceVersion, .generation, .uid)) |
    del(.metadata.annotations["kubectl.kubernetes.io/last-applied-configuration"]) |
    del(.metadata.annotations | select(. == {}));

def translated($words): walk(if type == "string" then $words[.] // . else . end);

# The API server picks each uid, so a recording has a name in its place.
def uid_name: "uid-of-\(.kind | ascii_downcase)-\(.metadata.name)";

# Of a list of live objects: each as it is recorded, in a fixed order.
def recorded:
    (map({key: .metadata.uid, value: uid_name}) | from_entries) as $names |
    map(without_bookkeeping | translated($names) |
        if .metadata.generateName then .metadata.name = .metadata.generateName + "xxxxx" else . end |
        del(.. | objects | select(.terminationMessagePolicy == "File" and .terminationMessagePath == "/dev/termination-log") |
            .terminationMessagePolicy, .terminationMessagePath)) |
    sort_by([(is_job | not), .kind != "JobSet", .kind != "Job", .kind != "Pod", title]);

# A recorded object, to be created among the objects $live. A Job gets its selector from the API server.
def revived($live):
    translated($live | map({key: uid_name, value: .metadata.uid}) | from_entries) |
    if .kind != "Job" then . else
        del(.spec.selector, ((.metadata, .spec.template.metadata).labels |
            .["controller-uid", "batch.kubernetes.io/controller-uid"]))
    end;

# The name of the job that an object of the list $all was made for.
def job_name($all):
    if .kind == "PersistentVolumeClaim" then .metadata.labels["trainhook.io/job-name"]
    elif is_owned then .metadata.ownerReferences[0].uid as $uid | $all[] | select(uid_name == $uid) | job_name($all)
    else .metadata.name end;

def claim_uids: map(select(.kind == "PersistentVolumeClaim").metadata | {name, uid}) | sort;

def resource: "\(.apiVersion)/\(.kind | ascii_downcase)s";

# Of a list of webhook configurations: the resources of the jobs that they send.
def registered_resources:
    [.[].webhooks[].rules[] | select(.operations | index("CREATE")) |
     "\(.apiGroups[] | select(. != "" and . != "trainhook.io"))/\(.apiVersions[])/\(.resources[])"] | unique;

# A Pod says that it has its values, which it did not under release 1.
def unmarked: del(select(.kind == "Pod").metadata.annotations["trainhook.io/values"]);

# Without what a resume leaves behind.
def comparable: del(suspended | select(. == false)) | del(.spec.runPolicy | select(. == {})) | unmarked;

# Of a Pod. A value may be written on a new Job or on its Pods, and these differ between the two: the
# containers that the Job controller sees, and the place of the API server's own tolerations.
def wherever_written:
    del(.spec | .initContainers[]?, .containers[] | .env[]? | select(.name == "JOB_COMPLETION_INDEX")) |
    .spec.tolerations |= sort | unmarked;

# --- Changes ---

def grown($more):
    if .kind == "Job" then (.spec | .parallelism, (.completions | values)) += $more
    elif .kind == "JobSet" then .spec.replicatedJobs[-1].replicas += $more
    elif .kind == "TrainJob" then .spec.trainer.numNodes += $more
    else (roles.Worker.replicas, (.spec.elasticPolicy.maxReplicas | values)) += $more end;

# --- Controllers ---
# Recorded Pods are compared with what `pods` makes today, so what it makes of these kinds must not change.

def is_mpi_operators: .apiVersion == "kubeflow.org/v2beta1";

def framework_env($role; $index):
    .metadata.name as $name | (roles | map_values(.replicas)) as $counts | "\([$counts[]] | add)" as $count |
    "\(if $role == "Master" then 0 else $index + ($counts.Master // 0) end)" as $rank |
    {MASTER_ADDR: "\($name)-master-0", MASTER_PORT: "23456", WORLD_SIZE: $count, RANK: $rank} as $classic |
    if .spec.elasticPolicy then
        {PET_RDZV_ENDPOINT: "\($name)-worker-0:23456", PET_NNODES: (.spec.elasticPolicy | "\(.minReplicas):\(.maxReplicas)")}
    else {
        PyTorchJob: ($classic + {PET_NODE_RANK: $rank, PET_NNODES: $count}),
        XGBoostJob: $classic,
        JAXJob: {COORDINATOR_ADDRESS: "\($name)-worker-0", NUM_PROCESSES: $count, PROCESS_ID: $rank},
        PaddleJob: {PADDLE_JOB_ID: $name, PADDLE_NNODES: $count},
        TFJob: {TF_CONFIG: ({
            cluster: ($counts | with_entries((.key | ascii_downcase) as $type |
                {key: $type, value: [range(.value) | "\($name)-\($type)-\(.):2222"]})),
            task: {type: ($role | ascii_downcase), $index}, environment: "cloud"} | tojson)},
        MPIJob: {}
    }[.kind] end | variables(.);

def replica($role; $index):
    . as $job | ($role | ascii_downcase) as $type |
    (if .spec.runLauncherAsWorker and $role == "Worker" then $index + 1 else $index end) as $place |
    roles[$role].template |
    .metadata.labels += ({
        "job-name": $job.metadata.name,
        (if $job | is_mpi_operators then "job-role" else "replica-type" end): $type,
        "replica-index": (if $role != "Launcher" or $job.spec.runLauncherAsWorker then "\($place)" else null end)} |
        with_entries(select(.value) | .key |= "training.kubeflow.org/" + .)) |
    .spec.containers[].env += ($job | framework_env($role; $index));

def replica_pods:
    . as $job | (roles | to_entries[]) as {key: $role, value: {$replicas}} | range($replicas) as $index |
    select($role != "Launcher" or (is_mpi_operators | not)) | replica($role; $index) |
    .metadata.name = "\($job.metadata.name)-\($role | ascii_downcase)\(if $role == "Launcher" then "" else "-\($index)" end)";

def batch_pods:
    "batch.kubernetes.io/job-completion-index" as $key | .metadata.name as $name | .spec |
    range(.parallelism) as $index |
    if .completionMode != "Indexed" then .template | .metadata.generateName = "\($name)-" else
        .template | .metadata.generateName = "\($name)-\($index)-" | .spec.hostname = "\($name)-\($index)" |
        (.metadata | .labels, .annotations)[$key] = "\($index)" |
        (.spec | .initContainers[]?, .containers[]).env +=
            [{name: "JOB_COMPLETION_INDEX", valueFrom: {fieldRef: {fieldPath: "metadata.labels['\($key)']"}}}]
    end;

# The Pods that a live object's own controller sends.
def pods:
    owner as $owner |
    if .kind == "Job" then batch_pods elif .apiVersion | startswith("kubeflow.org/") then replica_pods else empty end |
    . + {apiVersion: "v1", kind: "Pod"} | .metadata.ownerReferences = $owner;

def launcher_job:
    select(is_mpi_operators) |
    {apiVersion: "batch/v1", kind: "Job", spec: {template: replica("Launcher"; 0)},
     metadata: {name: "\(.metadata.name)-launcher", labels: {app: .metadata.name}, ownerReferences: owner}};

def trainjob_jobset($runtimes):
    .spec as $spec | ($runtimes[] | select(.metadata.name == $spec.runtimeRef.name)) as $runtime |
    if $runtime.spec.mlPolicy.mpi.runLauncherAsNode then .spec.trainer.numNodes -= 1 else . end |
    trainer_jobset($runtime) |
    (.spec.replicatedJobs[] | select(.name == "node").template.spec.template.spec.containers[0]) |= (
        if $spec.trainer.resourcesPerNode then .resources |= (. // {}) * $spec.trainer.resourcesPerNode else . end |
        if $runtime.spec.mlPolicy.torch then . else del(.env[] | select(.name | startswith("PET_"))) end);
