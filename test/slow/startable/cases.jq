# cases.jq: draws the cases, and makes their policies, their jobs and what controllers make of those.
include "jobs";
include "controllers";
include "pools";

# Dice are a list of random numbers. Each draw below reads its own part of the list.
def roll: . * 48271 % 2147483647;
def one_in($n; $at): .[$at] % $n == 0;
def pick($list; $at): $list[.[$at] % ($list | length)];
def times($counts; draw): . as $dice | [range(pick($counts; 0)) as $n | $dice[1 + 12 * $n:] | draw];

def modes: ["default", "default", "default", "Warn", "Warn", "Deny"];
def kinds: [{kind: "pytorchjob", main: "pytorch", role: "Worker"}, {kind: "job", main: "train", role: "job"},
            {kind: "jobset", main: "train", role: "workers"}, {kind: "trainjob", main: "node", role: "node"}];

# Mostly of the case's theme, so that values meet those that they clash with.
def value($pools; $theme; $part):
    def among($pool): pick(if $part == "entries" then $pool.shared + $pool.entries else $pool[$part] end; 1);
    if one_in(30; 0) then {invalid: true, value: among($pools.invalid)}
    elif one_in(6; 0) then {value: among($pools.plain)}
    elif one_in(11; 0) then {value: among(pick($pools.themes; 2))}
    else {value: among($theme)} end;

def sometimes($n; $at; $fields): if one_in($n; $at) then $fields else {} end;

# A policy has one value and a priority of its own, so no two tie. One that is `excused` has an
# exception from all its demands, or has a default that the job declines.
def draw_case($pools; $name):
    pick($pools.themes; 0) as $theme | pick(kinds; 1) as $kind |
    def entry: value($pools; $theme; "entries") *
        {value: (sometimes(8; 3; {targetJobs: [$kind.role]}) + sometimes(5; 5; {when: pick($pools.conditions; 6)}))};
    def policy: pick(modes; 4) as $mode | entry + {$mode} + sometimes(8; 7; {excused: true}) +
        if $mode == "default" then {} else sometimes(3; 8; {constraint: pick($pools.constraints; 9)}) end;
    {name: $name, theme: $theme.name, kind: $kind.kind,
     template: ((.[2:] | times([0, 1, 1, 1, 1, 2]; value($pools; $theme; "own").value)) +
                (.[27:] | times([0, 0, 1]; value($pools; $theme; "shared").value))),
     overrides: (.[40:] | times([0, 0, 0, 1, 1, 2]; entry.value | del(.job))),
     shorthands: (sometimes(8; 65; {mounts: pick(["disk:/data", "secret/s:/dev/a:ro"]; 66)}) +
                  sometimes(8; 67; {"pip-packages": "numpy"})),
     policies: (.[68:] | times([1, 2, 2, 3]; policy) |
                [keys[] as $at | .[$at] + {name: "\($name)-policy-\($at)", priority: $at}])} |
    tojson | split("MAIN") | join($kind.main) | fromjson;

def cases($seed; $count):
    {themes: themes, plain: plain, invalid: invalid, conditions: conditions, constraints: constraints} as $pools |
    foreach range($count) as $at ([$seed % 2147483646 + 1 | roll]; [limit(105; .[-1] | roll | recurse(roll))];
        draw_case($pools; "case-\($at)"));

# The rest take a case.

# An exception that does not excuse its policy has expired.
def policies: .name as $case | .policies[] | [{name} + .value] as $entries | {
    apiVersion: "trainhook.io/v1alpha1", kind: "ClusterTrainingPolicy", metadata: {name},
    spec: ({priority, match: {selector: {matchLabels: {(if .mode == "Deny" then "denying" else "policies" end): $case}}}} +
           if .mode == "default" then {defaults: $entries} else {
               enforced: $entries, onViolation: .mode,
               rules: {constraints: [{name: "demand"} + (.constraint // empty)]},
               exceptions: [{match: {namespaces: ["default"]}, waive: [.name, (select(.constraint) | "demand")],
                             reason: "a trial", expires: (if .excused then null else "2001-01-01T00:00:00Z" end)}]
           } | del(.exceptions[].expires | nulls) end)};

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

# The job is `bare`, `ruled` by the case's policies, or `firm`: ruled by its Deny policies alone.
def submissions($runs):
    . as $case | pod_template as $template | sample(.kind) |
    if .kind == "TrainJob" then .spec.runtimeRef.name = $case.name else templates = $template end |
    if .kind == "JobSet" then .spec.replicatedJobs[].replicas = 1
    elif .kind == "PyTorchJob" then roles[] += {replicas: 1, restartPolicy: $template.spec.restartPolicy}
    else . end |
    if $case.overrides != [] then overrides($case.overrides) else . end |
    reduce ($case.shorthands | to_entries[]) as $each (.; annotate($each.key; $each.value)) |
    ([$case.policies[] | select(.excused and .mode == "default").name] | join(",")) as $declined |
    if $declined != "" then annotate("skip-defaults"; $declined) else . end |
    $runs[] as $run | .metadata += {name: "\($case.name)-\($run)", namespace: "default", labels: (job_labels + {
        bare: {}, firm: {denying: $case.name}, ruled: {denying: $case.name, policies: $case.name}}[$run])} |
    {case: $case.name, run: $run, object: .};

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
