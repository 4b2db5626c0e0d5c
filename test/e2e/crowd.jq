# crowd.jq: a cluster's worth of jobs that an old policy has shaped, with a few that a new one refuses.
include "jobs";

def values_for($age): {
    nodeSelector: {pool: $age}, tolerations: [{key: $age, operator: "Exists"}],
    containers: [{env: variables({NCCL_SOCKET_IFNAME: $age})}]};

def policy($spec): {apiVersion: "trainhook.io/v1alpha1", kind: "ClusterTrainingPolicy", metadata: {name: "platform"}, spec: $spec};

# Every value that this one gives is one that the next refuses.
def old_policy: policy({defaults: [values_for("old") + {
    volumes: [{name: "drivers", hostPath: {path: "/drivers"}}],
    initContainers: [{name: "agent", image: "old.example.org/agent:1"}]}]});

def new_policy: policy({enforced: [values_for("new")], rules: {
    forbiddenVolumeTypes: ["hostPath"], allowedImages: ["example.com/*", "registry.example.com/*"]}});

def violations: [
    {volumes: [{name: "root", hostPath: {path: "/"}}]},
    {initContainers: [{name: "own", image: "other.example.org/own:1"}]},
    {nodeSelector: {pool: "own"}}];

def crowd_namespaces: range(20) | "crowd-\(.)";

# The jobs with the numbers from $first up to $stop. One in 37 is named planted-N.
def crowd($first; $stop):
    range($first; $stop) as $number |
    sample(["pytorchjob", "job", "jobset", "trainjob", "tfjob"][$number % 5]) |
    .metadata = {name: "job-\($number)", namespace: "crowd-\($number / 5 | floor % 20)"} |
    if $number % 37 == 0 then .metadata.name = "planted-\($number)" | overrides([violations[$number % 3]]) else . end;
