# cases.jq: draws the cases, and makes their policies, their jobs and what controllers make of those.
include "jobs";
include "controllers";
include "pools";

# Dice are a list of random numbers. Each draw below reads its own part of the list.
def roll: . * 48271 % 2147483647;
def one_in($n; $at): .[$at] % $n == 0;
def pick($list; $at): $list[.[$at] % ($list | length)];
def times($counts; draw): . as $dice | [range(pick($counts; 0)) as $n | $dice[1 + 6 * $n:] | draw];

def modes: ["default", "default", "default", "Warn", "Warn", "Deny"];
def kinds: [{kind: "pytorchjob", main: "pytorch", role: "Worker"}, {kind: "job", main: "train", role: "job"},
            {kind: "jobset", main: "train", role: "workers"}, {kind: "trainjob", main: "node", role: "node"}];

# Mostly of the case's theme, so that values meet those that they clash with.
def value($pools; $theme; $part):
    if one_in(30; 0) then {invalid: true, value: pick($pools.invalid[$part]; 1)}
    elif one_in(6; 0) then {value: pick($pools.plain[$part]; 1)}
    elif one_in(11; 0) then {value: pick(pick($pools.themes; 2)[$part]; 1)}
    else {value: pick($theme[$part]; 1)} end;

# A policy has one value and a priority of its own, so no two tie.
def draw_case($pools; $name):
    pick($pools.themes; 0) as $theme | pick(kinds; 1) as $kind |
    def entry: value($pools; $theme; "shared") * if one_in(8; 3) then {value: {targetJobs: [$kind.role]}} else {} end;
    {name: $name, theme: $theme.name, kind: $kind.kind,
     template: ((.[2:] | times([0, 1, 1, 1, 1, 2]; value($pools; $theme; "own").value)) +
                (.[15:] | times([0, 0, 1]; value($pools; $theme; "shared").value))),
     overrides: (.[22:] | times([0, 0, 0, 1, 1, 2]; entry.value)),
     shorthands: ({} + if one_in(8; 35) then {mounts: pick(["disk:/data", "secret/s:/dev/a:ro"]; 36)} else {} end +
                  if one_in(8; 37) then {"pip-packages": "numpy"} else {} end),
     policies: (.[38:] | times([1, 2, 2, 3]; entry + {mode: pick(modes; 4)}) |
                [keys[] as $at | .[$at] + {name: "\($name)-policy-\($at)", priority: $at}])} |
    tojson | split("MAIN") | join($kind.main) | fromjson;

def cases($seed; $count):
    {themes: themes, plain: plain, invalid: invalid} as $pools |
    foreach range($count) as $at ([$seed % 2147483646 + 1 | roll]; [limit(60; .[-1] | roll | recurse(roll))];
        draw_case($pools; "case-\($at)"));

# The rest take a case.

def policies: .name as $case | .policies[] | {
    apiVersion: "trainhook.io/v1alpha1", kind: "ClusterTrainingPolicy", metadata: {name},
    spec: ({priority, match: {selector: {matchLabels: {policies: $case}}}} +
           if .mode == "default" then {defaults: [.value]} else {enforced: [.value], onViolation: .mode} end)};

def pod_template:
    .kind as $kind | (kinds[] | select(.kind == $kind).main) as $main |
    def named($first): map(if .name == null or .name == "*" then .name = $first else . end | del(.position));
    reduce .template[] as $value (
        {spec: {restartPolicy: "OnFailure", containers: [{name: $main, image: "example.com/train:1"}],
                initContainers: [{name: "prepare", image: "example.com/prepare:1"}]}};
        merged($value | {metadata: (.metadata // {}), spec: (del(.metadata) |
            .containers |= (. // [] | named($main)) | .initContainers |= (. // [] | named("prepare")))}));

def runtime: select(.kind == "trainjob") | {
    apiVersion: "trainer.kubeflow.org/v1alpha1", kind: "ClusterTrainingRuntime", metadata: {name},
    spec: {mlPolicy: {numNodes: 1, torch: {}}, template: {spec: {replicatedJobs: [{name: "node", template: {
        metadata: {labels: {"trainer.kubeflow.org/trainjob-ancestor-step": "trainer"}},
        spec: {template: pod_template}}}]}}}};

# Each job is sent twice: `bare`, and `ruled` by the case's policies.
def submissions:
    . as $case | pod_template as $template | sample(.kind) |
    if .kind == "TrainJob" then .spec.runtimeRef.name = $case.name else templates = $template end |
    if .kind == "JobSet" then .spec.replicatedJobs[].replicas = 1
    elif .kind == "PyTorchJob" then roles[] += {replicas: 1, restartPolicy: $template.spec.restartPolicy}
    else . end |
    if $case.overrides != [] then overrides($case.overrides) else . end |
    reduce ($case.shorthands | to_entries[]) as $each (.; annotate($each.key; $each.value)) |
    ("bare", "ruled") as $run | .metadata += {name: "\($case.name)-\($run)", namespace: "default"} |
    {case: $case.name, run: $run, object: (if $run == "ruled" then .metadata.labels.policies = $case.name else . end)};

# Of a batch Job.
def first_pod:
    {"batch.kubernetes.io/job-completion-index": "0"} as $index | . as $job |
    .spec.template + {apiVersion: "v1", kind: "Pod"} |
    .metadata |= (.name = "\($job.metadata.name)-0-abcde" | .ownerReferences = ($job | owner) |
                  .labels += $index | .annotations += $index) |
    .spec.hostname = "\($job.metadata.name)-0";

# Of a line that create_all printed. $runtimes has them by name.
def children($runtimes):
    {case, run} + (.created // empty |
        if .kind == "TrainJob" then trainer_jobset($runtimes[.spec.runtimeRef.name])
        elif .kind == "JobSet" then jobset_jobs
        elif .kind == "Job" then first_pod
        else operator_pods end |
        .metadata.namespace = "default" | {object: .});
