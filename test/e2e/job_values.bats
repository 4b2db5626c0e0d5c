#!/usr/bin/env bats
# What a policy's `job` sets on the job itself, and the warning for an update that the plan undoes.
# shellcheck disable=SC2016

load lib
load jobs
load mock

KINDS=(pytorchjob xgboostjob tfjob jaxjob paddlejob mpijob jobset job trainjob)

# `values` is the job's own labels and annotations, and each place where it has one of the other values.
VALUES='def ours: with_entries(select(.key | test("^trainhook|kubernetes.io/|^controller-uid$|^job-name$") | not));
    def values: (.metadata | {labels, annotations} | map_values(. // {} | ours)) + ([
        paths as $path | select($path[0] == "spec" and ($path[-1] | IN("suspend", "ttlSecondsAfterFinished", "activeDeadlineSeconds"))) |
        {($path[1:] | join(".")): getpath($path)}] | add);
    def limits: if .apiVersion | startswith("kubeflow.org/") then .spec.runPolicy else .spec end;'

# A webhook after trainhook's, whose label makes the API server call trainhook again.
# shellcheck disable=SC2154,SC2317 # the mock sets body, and runs this
answer() {
    reply 200 "$(jq -c '{apiVersion, kind, response: {uid: .request.uid, allowed: true, patchType: "JSONPatch",
        patch: ([{op: "add", path: "/metadata/labels/late", value: "yes"}] | @base64)}}' <<<"$body")" "Content-Type: application/json"
}

setup_file() {
    start_cluster training-operator jobset trainer
    start_controller_manager
    kubectl create -f examples/trainjobs/runtimes.yaml
    start_mock answer
    jq -n --arg url "https://127.0.0.1:$(port_of mock)/" --rawfile ca "$MOCK/ca.crt" '{
        apiVersion: "admissionregistration.k8s.io/v1", kind: "MutatingWebhookConfiguration", metadata: {name: "under-trainhook"},
        webhooks: [{name: "late.example.com", admissionReviewVersions: ["v1"], sideEffects: "None",
            clientConfig: {$url, caBundle: ($ca | @base64)}, objectSelector: {matchLabels: {again: "yes"}},
            rules: [{operations: ["CREATE"], apiGroups: ["*"], apiVersions: ["*"], resources: ["*"]}]}]}' | kubectl create -f -
    start_trainhook
    register_webhooks
}

setup() { use_new_namespace; }

# use_specs NAME SPEC [NAME SPEC...]: ClusterTrainingPolicies.
use_specs() {
    printf -- '---\n{apiVersion: trainhook.io/v1alpha1, kind: ClusterTrainingPolicy, metadata: {name: %s}, spec: %s}\n' "$@" | use_policies
}

# send FILTER KUBECTL_ARGUMENT...: a job of each of the $KINDS, named after it. $WORK/answers has the results.
# The Job is left to no controller, whose writes would conflict with a replace.
send() {
    query "$VALUES"' ($kinds | split(" ")[]) as $kind | sample($kind) | .metadata.name = $kind |
        if $kind == "job" then .spec.managedBy = "example.com/nobody" else . end | '"$1" -n --arg kinds "${KINDS[*]}" |
        kubectl "${@:2}" -f - -o json >"$WORK/answers"
}

try() { send "$1" create --dry-run=server --warnings-as-errors; }

# update FILTER KUBECTL_FLAG...: of each of those results.
update() {
    query "$VALUES .items[]? // . | del(.metadata.resourceVersion) | $1" <"$WORK/answers" >"$WORK/updates"
    kubectl replace -f "$WORK/updates" -o json "${@:2}" >"$WORK/answers"
}

# assert_each FILTER EXPECTED: of each result. Both are filters of it.
assert_each() {
    assert_json "$(query "$VALUES [inputs | .items[]? // . | {kind, actual: [$1], expected: [$2]}]" -n <"$WORK/answers")" \
        '[length, map(select(.actual != .expected))]' "[${#KINDS[@]}, []]"
}

# assert_each_told TEXT: after `run`, $output has it once for each kind.
assert_each_told() { assert_equal "$(grep -cF -- "$1" <<<"$output")" "${#KINDS[@]}" || complain "$1" "$output"; }

assert_values_land() {
    use_policy '{defaults: [{job: {labels: {queue: gpu}, annotations: {example.com/run: $(job.kind) $(job.name)}, suspend: true}}],
        enforced: [{job: {ttlSecondsAfterFinished: 0, activeDeadlineSeconds: 600}}]}'
    try .
    assert_each values '{labels: {queue: "gpu"}, annotations: {"example.com/run": "\(.kind) \(.metadata.name)"}} + ({
        Job: {suspend: true, ttlSecondsAfterFinished: 0, activeDeadlineSeconds: 600},
        JobSet: {suspend: true, ttlSecondsAfterFinished: 0},
        TrainJob: {suspend: true, activeDeadlineSeconds: 600}}[.kind] //
        {"runPolicy.suspend": true, "runPolicy.ttlSecondsAfterFinished": 0, "runPolicy.activeDeadlineSeconds": 600})'
    assert_each '.spec | .. | .labels?.queue // empty' empty
}

@test "each value lands where its kind keeps it, and is skipped where there is no such place" {
    assert_values_land
}

@test "the job's own values beat the defaults, and those go by priority" {
    use_specs low '{defaults: [{job: {labels: {a: low, b: low, c: low}, annotations: {a: low}, ttlSecondsAfterFinished: 1, activeDeadlineSeconds: 1}}]}' \
        high '{priority: 1, defaults: [{job: {labels: {a: high, b: high}, activeDeadlineSeconds: 2}}]}'
    try '.metadata += {labels: {a: "mine"}, annotations: {a: ""}} | if .kind != "TrainJob" then limits.ttlSecondsAfterFinished = 0 else . end'
    assert_each '(values | .labels, .annotations), (limits | .ttlSecondsAfterFinished, .activeDeadlineSeconds)' \
        '{a: "mine", b: "high", c: "low"}, {a: ""}, if .kind == "TrainJob" then null else 0 end, if .kind == "JobSet" then null else 2 end'
}

@test "two defaults of one priority that differ are refused, unless the job decides" {
    use_specs a '{defaults: [{job: {labels: {queue: a}}}]}' b '{defaults: [{job: {labels: {queue: b}}}]}'
    run try .
    assert_refused '"a"' '"b"'
    assert_each_told "with equal precedence"
    try '.metadata.labels.queue = "mine"'
}

@test "another value than the enforced one is refused at submit and in an update, and only warned of under Warn" {
    use_specs hard '{enforced: [{name: queue, job: {labels: {queue: gpu}, activeDeadlineSeconds: 600}}]}' \
        soft '{onViolation: Warn, enforced: [{job: {annotations: {owner: platform}}}]}'
    run try '.metadata.labels.queue = "mine"'
    assert_refused 'job.labels[queue]' '"mine"'
    assert_each_told 'ClusterTrainingPolicy hard (enforced[queue]) requires "gpu"'
    run submit pytorchjob long '.spec.runPolicy.activeDeadlineSeconds = 601'
    assert_refused job.activeDeadlineSeconds 601 600

    run -0 send '.metadata += {labels: {queue: "gpu"}, annotations: {owner: "me"}} | suspended = true' create
    assert_contains "$output" Warning: 'soft (enforced[0])'
    update 'del(.metadata.labels.queue, limits.activeDeadlineSeconds)'
    assert_each '.metadata | .labels.queue, .annotations.owner' '"gpu", "me"'
    assert_each limits.activeDeadlineSeconds 'if .kind == "JobSet" then null else 600 end'
    run update '.metadata.labels.queue = "mine"'
    assert_refused
    assert_each_told 'requires "gpu"'
}

@test "with targetJobs or a condition, the values are set if the entry applies to any role" {
    use_policy '{defaults: [{targetJobs: [Master, node], job: {labels: {role: "yes"}}},
        {when: {minPods: 4}, job: {labels: {wide: "yes"}}}]}'
    try .
    assert_each '.metadata.labels | has("role"), has("wide")' \
        '.kind | IN("PyTorchJob", "XGBoostJob", "TrainJob"), IN("XGBoostJob", "JobSet")'
}

@test "a job's own overrides cannot set them" {
    use_policy '{}'
    run submit pytorchjob own 'overrides([{job: {suspend: true}}])'
    assert_refused trainhook.io/pod-spec-overrides '[0].job: is for policies'
}

@test "suspend is not left behind by a queue label that has no value, and is not set inside an AppWrapper" {
    use_policy '{defaults: [{job: {labels: {queue: $(job.labels.team)}, suspend: true}}]}'
    try .
    assert_each 'suspended // false, .metadata.labels.queue' 'false, null'
    output=$(submit job wrapped '.metadata += {labels: {team: "a", "workload.codeflare.dev/appwrapper": "outer"}, ownerReferences: [
        {apiVersion: "workload.codeflare.dev/v1beta2", kind: "AppWrapper", name: "outer", uid: "1", controller: true}]}' --dry-run=server -o json)
    assert_json "$output" '[.spec.suspend, .metadata.labels.queue]' '[false, "a"]'
}

@test "an added label changes no match and fills no variable, in a second pass or at /validate; the author's does" {
    use_specs adds '{defaults: [{job: {labels: {queue: gpu}}}, {job: {annotations: {read: $(job.labels.queue)}}}]}' \
        queued '{match: {selector: {matchLabels: {queue: gpu}}}, enforced: [{job: {annotations: {queued: "yes"}}}], rules: {maxPods: 4}}' \
        unqueued '{match: {selector: {matchExpressions: [{key: queue, operator: DoesNotExist}]}}, enforced: [{job: {annotations: {unqueued: "yes"}}}]}' \
        late '{match: {selector: {matchLabels: {late: "yes"}}}, defaults: [{job: {annotations: {reinvoked: "yes"}}}]}'
    try .
    assert_each 'values | .labels, .annotations' '{queue: "gpu"}, {unqueued: "yes"}'
    try '.metadata.labels.again = "yes"'
    assert_each 'values | .labels.queue, .annotations' '"gpu", {unqueued: "yes", reinvoked: "yes"}'
    try '.metadata.labels = {again: "yes", queue: "gpu"}'
    assert_each values.annotations '{queued: "yes", read: "gpu", reinvoked: "yes"}'
}

@test "a copied plan does not hide a label of the author's from a policy" {
    use_specs adds '{defaults: [{job: {labels: {queue: gpu}}}]}' \
        urgent '{match: {selector: {matchLabels: {queue: urgent}}}, rules: {maxPods: 1}}'
    plan=$(submit pytorchjob donor . --dry-run=server -o json | query plan)
    run submit pytorchjob copy ".metadata.labels.queue = \"urgent\" | plan = $plan"
    assert_refused "urgent (maxPods)"
}

@test "a resumed job stays resumed through updates and every way of applying it again" {
    for list in defaults enforced; do
        [[ $list == defaults ]] || KINDS=(pytorchjob job)
        use_policy "{$list: [{job: {labels: {queue: gpu}, suspend: true, ttlSecondsAfterFinished: 60}}]}"
        # A Job with a generated selector cannot be replaced.
        manifest='.metadata.name += "-'$list'" | if .kind == "Job" then {run: .metadata.name} as $labels |
            templates.metadata += {$labels} | .spec += {manualSelector: true, selector: {matchLabels: $labels}} else . end'
        send "$manifest" apply
        assert_each suspended true
        update 'suspended = false' --warnings-as-errors
        update '.metadata.labels.edited = "yes"' --warnings-as-errors
        assert_each suspended false
        for command in apply 'apply --server-side' replace; do
            # shellcheck disable=SC2086
            send "$manifest" $command --warnings-as-errors
            assert_each 'suspended // false, .metadata.labels.queue, limits.ttlSecondsAfterFinished' \
                'false, "gpu", if .kind == "TrainJob" then null else 60 end'
        done
    done
}

@test "a job that still waits is not let go by applying its manifest again" {
    use_policy '{defaults: [{job: {labels: {queue: gpu}, suspend: true}}]}'
    for side in false true; do
        for _ in 1 2; do send ".metadata.name += \"-$side\"" apply --server-side="$side" --warnings-as-errors; done
        assert_each suspended true
    done
}

@test "a Job that a default suspends gets no Pod until it is resumed, though it says suspend: false" {
    use_policy '{defaults: [{job: {suspend: true}}]}'
    submit job waits 'suspended = false'
    kubectl wait --for condition=Suspended job/waits --timeout 60s
    has_count pods 0
    edit job/waits 'suspended = false'
    wait_for has_count pods 3
}

@test "a default may be changed later, and one that is removed comes back with a warning" {
    use_policy '{defaults: [{name: queue, job: {labels: {queue: gpu}, ttlSecondsAfterFinished: 60}}]}'
    submit pytorchjob run
    run -0 kubectl label pytorchjob/run queue-
    assert_contains "$output" 'Warning: job.labels[queue]: this change is undone' '"gpu"' 'platform (defaults[queue])'
    assert_stored pytorchjob/run .metadata.labels.queue '"gpu"'
    edit pytorchjob/run '.metadata.labels.queue = "cpu" | .spec.runPolicy.ttlSecondsAfterFinished = 5' --warnings-as-errors
    assert_stored pytorchjob/run '[.metadata.labels.queue, .spec.runPolicy.ttlSecondsAfterFinished]' '["cpu", 5]'
}

@test "patching an overridden value warns that it is undone, and applying the manifest again does not" {
    use_policy '{}'
    KINDS=(pytorchjob mpijob jobset job)
    manifest='suspended = true | overrides([{nodeSelector: {pool: "a100"}}])'
    send "$manifest" apply
    for kind in "${KINDS[@]}"; do
        for change in '.pool = "h100"' 'del(.pool)'; do
            run -0 edit "$kind/$kind" "templates.spec.nodeSelector |= ($change)"
            assert_contains "$output" "Warning: " \
                'nodeSelector[pool]: this change is undone: the job'\''s plan keeps "a100" from trainhook.io/pod-spec-overrides[0]'
        done
    done
    for command in apply 'apply --server-side'; do
        # shellcheck disable=SC2086
        send "$manifest" $command --warnings-as-errors
        assert_each '[templates.spec.nodeSelector] | unique' '[{pool: "a100"}]'
    done
}

@test "nor does it where the override replaces a value of the manifest's" {
    use_policy '{}'
    job pytorchjob run 'templates.spec.nodeSelector.pool = "t4" | overrides([{nodeSelector: {pool: "a100"}}])' >"$WORK/job.json"
    kubectl apply -f "$WORK/job.json"
    kubectl apply -f "$WORK/job.json" --warnings-as-errors
}

# Last, since its CRD takes the place of v1's.
@test "the values land in an MPIJob v2beta1 too" {
    install_crds mpi-operator
    KINDS=(mpijob)
    VALUES+='def v1($kind): sample($kind); def sample($kind): v1($kind) | .apiVersion = "kubeflow.org/v2beta1";'
    assert_values_land
}
