# jobs.jq: small training jobs to build tests from, and ways to look into them.

def template($container): {spec: {
    restartPolicy: "OnFailure",
    initContainers: [{name: "download", image: "example.com/download:1",
                      env: [{name: "SHARD", value: "part-$(RANK)"}]}],
    containers: [{name: $container, image: "example.com/train:1"}]}};

def kubeflow($kind; $field; $container; $counts): {
    apiVersion: "kubeflow.org/v1", kind: $kind,
    spec: {($field): ($counts | map_values({replicas: ., template: template($container)}))}};

def indexed($pods):
    {completionMode: "Indexed", completions: $pods, parallelism: $pods, template: template("train")};

def ray_cluster: {
    headGroupSpec: {template: template("ray")},
    workerGroupSpecs: [{groupName: "gpu", replicas: 2, template: template("ray")}]};

def sample($kind): {
    rayjob: {apiVersion: "ray.io/v1", kind: "RayJob", spec: {shutdownAfterJobFinishes: true, rayClusterSpec: ray_cluster}},
    raycluster: {apiVersion: "ray.io/v1", kind: "RayCluster", spec: ray_cluster},
    vcjob: {apiVersion: "batch.volcano.sh/v1alpha1", kind: "Job", spec: {plugins: {pytorch: []}, tasks: [
        {name: "master", replicas: 1, template: template("train")}, {name: "worker", replicas: 2, template: template("train")}]}},
    pytorchjob: kubeflow("PyTorchJob"; "pytorchReplicaSpecs"; "pytorch"; {Master: 1, Worker: 2}),
    xgboostjob: kubeflow("XGBoostJob"; "xgbReplicaSpecs"; "xgboost"; {Master: 1, Worker: 3}),
    tfjob: kubeflow("TFJob"; "tfReplicaSpecs"; "tensorflow"; {Chief: 1, Worker: 2}),
    jaxjob: kubeflow("JAXJob"; "jaxReplicaSpecs"; "jax"; {Worker: 2}),
    paddlejob: kubeflow("PaddleJob"; "paddleReplicaSpecs"; "paddle"; {Worker: 2}),
    mpijob: kubeflow("MPIJob"; "mpiReplicaSpecs"; "mpi"; {Launcher: 1, Worker: 2}),
    job: {apiVersion: "batch/v1", kind: "Job", spec: indexed(3)},
    jobset: {apiVersion: "jobset.x-k8s.io/v1alpha2", kind: "JobSet",
             spec: {replicatedJobs: [{name: "workers", replicas: 2, template: {spec: indexed(2)}}]}},
    trainjob: {apiVersion: "trainer.kubeflow.org/v1alpha1", kind: "TrainJob",
               spec: {runtimeRef: {name: "torch"}, trainer: {numNodes: 2}}}
}[$kind];

def annotate($name; $value): .metadata.annotations["trainhook.io/" + $name] = $value;
def overrides($list): annotate("pod-spec-overrides"; $list | tojson);
def claims($list): annotate("volume-claim-templates"; $list | tojson);
def plan: .metadata.annotations["trainhook.io/plan"];

def claim($name): {
    metadata: {name: $name}, mountPath: ("/" + $name),
    spec: {accessModes: ["ReadWriteOnce"], resources: {requests: {storage: "1Gi"}}}};
def shared_claim($name): claim($name) | .scope = "Job" | .spec.accessModes = ["ReadWriteMany"];

# Paths, so they can be assigned to.
def roles: .spec | .[keys[] | select(endswith("ReplicaSpecs"))];
def templates:
    if .spec.tasks then .spec.tasks[].template
    elif .kind == "RayCluster" then .spec | (.headGroupSpec, .workerGroupSpecs[]).template
    elif .kind == "Job" then .spec.template
    elif .kind == "JobSet" then .spec.replicatedJobs[].template.spec.template
    else roles[].template end;
def suspended: if .apiVersion | startswith("kubeflow.org/") then .spec.runPolicy.suspend else .spec.suspend end;

def variables($values): $values | to_entries | map({name: .key, value});
def env_values: .env // [] | map({key: .name, value: (.value // .valueFrom)}) | from_entries;

# Of a Pod.
def init($name): .spec.initContainers[] | select(.name == $name);
def place($container):
    init($container) | env_values | [.TRAINHOOK_ROLE, .TRAINHOOK_NODE_RANK, .TRAINHOOK_NUM_NODES];
def claim_at($path):
    (.spec.containers[0].volumeMounts[] | select(.mountPath == $path).name) as $volume |
    .spec.volumes[] | select(.name == $volume).persistentVolumeClaim.claimName;
