# neighbours.jq: what other Pod webhooks and the JobSet controller do, and jobs that meet them.
include "jobs";
include "controllers";

# --- The other webhooks, each from a Pod to a Pod ---

def injector:
    if .metadata.annotations["mesh.example.com/inject"] != "true" then .
    else .spec.initContainers += [{name: "mesh", image: "example.com/mesh:1"}] end;

def image_mirror:
    (.spec | .initContainers[]?, .containers[]).image |= sub("^docker.io/"; "mirror.example.com/");

def command_wrapper:
    (.spec.containers[] | select(.command)) |= (
        .command |= ["/wrap"] + . | (.env[]? | select(.name == "PYTHONPATH").value) |= "/wrap:" + .);

def sidecar_first:
    .spec.containers |= [{name: "proxy", image: "example.com/proxy:1", env: variables({MASTER_ADDR: "proxy"})}] + .;

def token_volume: {name: "aws-iam-token", secret: {secretName: "injected", defaultMode: 420}};
def token_injector:
    if any(.spec.volumes[]?; .name == "aws-iam-token") then . else .spec.volumes += [token_volume] end;

# Their answer to a review. It notes on the Pod which side was called, and if trainhook had been there.
def answer($side):
    (.request.object |
     .metadata.annotations += {side: $side, ranked: (.spec | tojson | contains("TRAINHOOK_ROLE") | tostring)} |
     injector | image_mirror | command_wrapper | sidecar_first | token_injector) as $pod |
    {apiVersion, kind, response: {uid: .request.uid, allowed: true, patchType: "JSONPatch", patch: ([
        {op: "add", path: "/metadata/annotations", value: $pod.metadata.annotations},
        {op: "replace", path: "/spec", value: $pod.spec}] | @base64)}};

def configuration($side; $url; $ca): {
    apiVersion: "admissionregistration.k8s.io/v1", kind: "MutatingWebhookConfiguration",
    metadata: {name: {before: "ahead-of-trainhook", after: "under-trainhook"}[$side]},
    webhooks: [{name: "\($side).example.com", admissionReviewVersions: ["v1"], sideEffects: "None",
        clientConfig: {url: "\($url)/\($side)", caBundle: ($ca | @base64)},
        namespaceSelector: {matchLabels: {neighbours: $side}},
        rules: [{operations: ["CREATE"], apiGroups: [""], apiVersions: ["v1"], resources: ["pods"]}]}]};

# --- JobSet ---

# A Job of $set gets a claim's volume only if it mounts it.
def with_claims_of($set):
    reduce $set.spec.volumeClaimPolicies[]?.templates[].metadata.name as $name (.;
        (templates.spec | select(any(.initContainers[]?, .containers[]; any(.volumeMounts[]?; .name == $name)))).volumes +=
            [{$name, persistentVolumeClaim: {claimName: "\($name)-\($set.metadata.name)"}}]);

def resumed($over):
    suspended = false | templates |= (
        .metadata.labels += $over.metadata.labels | .metadata.annotations += $over.metadata.annotations |
        .spec.nodeSelector += $over.spec.nodeSelector | .spec.tolerations |= . + ($over.spec.tolerations - .));

# --- Jobs ---

def node_template: template("node") | .spec.containers[0].env = variables({MASTER_ADDR: "node-0"});

def runtime($name; $template): {
    apiVersion: "trainer.kubeflow.org/v1alpha1", kind: "TrainingRuntime", metadata: {$name},
    spec: {mlPolicy: {numNodes: 1, torch: {}}, template: {spec: {replicatedJobs: [{name: "node", template: {
        metadata: {labels: {"trainer.kubeflow.org/trainjob-ancestor-step": "trainer"}},
        spec: {template: $template}}}]}}}};

# Makes a sample job one of two Pods from $template. A TrainJob's runtime has the job's name, and goes first.
def made_of($template):
    if .kind == "TrainJob" then
        runtime(.metadata.name; $template), .spec.runtimeRef = {kind: "TrainingRuntime", name: .metadata.name}
    elif .kind == "JobSet" then .spec.replicatedJobs = [{name: "node", template: {spec: indexed(2)}}] | templates = $template
    elif .kind == "Job" then .spec = indexed(2) | templates = $template
    else roles.Worker.replicas = 1 | templates = ($template | .spec.containers[0] |= del(.env) + {name: "pytorch"}) end;

def token_mount: {name: "aws-iam-token", mountPath: "/token"};
def mounting_token: made_of(node_template | .spec.containers[0].volumeMounts = [token_mount]);

# --- Pods ---

def main: .spec.containers[] | select(.name == ("node", "pytorch"));

# The spec, less what names its job and what only Trainer adds.
def comparable:
    .spec | del(.hostname) |
    del((.initContainers[], .containers[]).env[]? | select(.name | test("^PET_|^TRAINHOOK_ROLE$"))) |
    (.. | strings) |= sub("^kube-api-access-.*"; "kube-api-access");
