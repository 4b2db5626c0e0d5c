# The reviews that the server's tests send. Those that jq could not hold or nest are given as text.

def review($group; $kind): {
  apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview",
  request: {
    uid: "11111111-2222-4333-8444-555555555555", operation: "CREATE", dryRun: false,
    kind: {group: $group[0], version: $group[1], kind: $kind},
    resource: {group: $group[0], version: $group[1], resource: ($kind | ascii_downcase + "s")},
    name: .metadata.name, namespace: "team-a", userInfo: {username: "alice"},
    object: ({apiVersion: ($group - [""] | join("/")), kind: $kind} + .), oldObject: null}};

def variables($count): [range($count) | {name: "SETTING_\(.)", value: "private-\(.)"}];

def pod_spec: {
  initContainers: [{name: "fetch", image: "example.com/fetch:1"}],
  containers: [{name: "pytorch", image: "example.com/train:1", env: variables(20)}]};

def overrides($text): .request.object.metadata.annotations["trainhook.io/pod-spec-overrides"] = $text;
def worker_env($env):
  .request.object.spec.pytorchReplicaSpecs.Worker.template.spec.containers[0].env = $env;

# --- Allowed ---

def job: {
  metadata: {name: "train"},
  spec: {pytorchReplicaSpecs: {
    Master: {replicas: 1, template: {spec: pod_spec}},
    Worker: {replicas: 3, template: {spec: pod_spec}}}}
} | review(["kubeflow.org", "v1"]; "PyTorchJob")
  | overrides("- targetJobs: [Worker]\n  nodeSelector: {pool: a100}\n");

def pod: {
  metadata: {
    name: "train-worker-1",
    labels: {
      "trainhook.io/managed": "true", "training.kubeflow.org/job-name": "train",
      "training.kubeflow.org/operator-name": "pytorchjob-controller",
      "training.kubeflow.org/replica-type": "worker", "training.kubeflow.org/replica-index": "1"},
    ownerReferences: [
      {apiVersion: "kubeflow.org/v1", kind: "PyTorchJob", name: "train", uid: "1", controller: true}]},
  spec: (pod_spec | .containers[0].env += [
    {name: "RANK", value: "2"}, {name: "WORLD_SIZE", value: "4"}, {name: "PET_NNODES", value: "4"},
    {name: "PET_NODE_RANK", value: "2"}, {name: "MASTER_ADDR", value: "train-master-0"}])
} | review(["", "v1"]; "Pod");

def deletion: job | .request |= (.operation = "DELETE" | .oldObject = .object | .object = null);

# Past the size of a small body, and past that of an ordinary one.
def sizeable: job | worker_env(variables(1000));
def large: job | worker_env(variables(10000));

# --- Refused or rejected ---

def conflict: job | worker_env([{name: "NCCL_SOCKET_IFNAME", value: "private-interface"}]);
def misspelt: job | overrides("- nodeSelektor: {pool: a100}");
def truncated: job | tojson[:500];

def with_text($text): worker_env("HOLE") | tojson | split("\"HOLE\"") | .[0] + $text + .[1];
def nested($depth): job | with_text("[{\"name\":\"A\",\"x\":" + "[" * $depth + "]" * $depth + "}]");
def deep: nested(2000);

# The most memory for each byte, and the most work for each.
def empty_objects: job | with_text("[" + "{}," * 2700000 + "{}]");
def many_variables: job | worker_env([range(330000) | {name: "V\(.)"}]);
def oversize: job | with_text("\"" + "x" * 9000000 + "\"");

# Small bodies that expand.
def aliases: job | overrides(
  "- &a0 [x, x, x, x, x, x, x, x, x]\n"
  + ([range(1; 12) | "- &a\(.) [" + "*a\(. - 1), " * 9 + "]\n"] | add));
def product: {
  metadata: {name: "wide"},
  spec: {replicatedJobs: [range(60) | {name: "r\(.)", template: {spec: {template: {spec: {
    containers: [range(30) | {name: "c\(.)", image: "i"}]}}}}}]}
} | review(["jobset.x-k8s.io", "v1alpha2"]; "JobSet")
  | overrides([{containers: [{name: "*", env: variables(2000)}]}] | tojson);
