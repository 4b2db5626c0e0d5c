#!/usr/bin/env bats
# An admitted job can start. Jobs, overrides and policies are drawn from values that clash, and the API
# server judges each Pod. STARTABLE_SEED and STARTABLE_CASES choose other cases.
# shellcheck disable=SC2016

load ../e2e/lib
load ../e2e/bulk

: "${STARTABLE_SEED:=1}" "${STARTABLE_CASES:=800}"

# with MODULE FILTER [JQ_ARGUMENT...]
with() { jq -c -L test/e2e -L test/slow/startable "include \"$1\"; $2" "${@:3}"; }

# Prints {name, error} for each policy of the cases on standard input that does not load.
unloadable_policies() {
    with cases 'policies | "--- \(tojson)"' -r >"$WORK/drawn.yaml"
    { trainhook check "$WORK/drawn.yaml" 2>&1 || (($? == 1)); } |
        jq -cR --rawfile drawn "$WORK/drawn.yaml" -n '($drawn | split("\n")) as $lines |
            inputs | capture("^error: [^:]*:(?<line>[0-9]+): (?<error>.*)") |
            {error, name: ($lines[(.line | tonumber) - 1][4:] | fromjson.metadata.name)}'
}

# with_outcomes CASES_FILE LINES_FILE...: the cases, with what became of each run in those lines.
with_outcomes() {
    with verdicts 'reduce inputs as $line ({}; .[$line.case][$line.run] += [$line | {created, refusal}]) |
        . as $runs | $cases[] | . + ($runs[.name] // {} | map_values(outcome))' -n --slurpfile cases "$@"
}

# Acts as the controllers of what the lines on standard input created, down to the Pods.
run_controllers() {
    local next
    next=$(mktemp -p "$WORK")
    with cases '($runtimes | INDEX(.object.metadata.name) | map_values(.object)) as $by_name |
        inputs | children($by_name)' -n --slurpfile runtimes "$WORK/runtimes" >"$next"
    jq -c 'select(.object.kind == "Pod")' "$next" | create_all dryRun=All
    jq -c 'select(.object.kind != "Pod")' "$next" | create_all >"$next.created"
    cat "$next.created"
    [[ ! -s $next.created ]] || run_controllers <"$next.created"
}

setup_file() {
    set -o pipefail
    start_cluster
    restart_apiserver --feature-gates HostnameOverride=true,ContainerRestartRules=true
    install_crds training-operator jobset trainer
    kubectl create serviceaccount trainer
    kubectl create priorityclass high --value 1000 --preemption-policy Never
    kubectl create -f - <<<'{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: sandbox}, handler: runsc,
        overhead: {podFixed: {cpu: 250m}}}'

    with cases 'cases($seed; $count)' -n --argjson seed "$STARTABLE_SEED" --argjson count "$STARTABLE_CASES" >"$WORK/drawn"
    unloadable_policies <"$WORK/drawn" >"$WORK/unloadable"
    with cases '($unloadable | INDEX(.name)) as $faults | inputs |
        .unloadable = [.policies[] | . + ($faults[.name] // empty)] | del(.policies[] | select($faults[.name]))' \
        -n --slurpfile unloadable "$WORK/unloadable" "$WORK/drawn" >"$WORK/cases"
    with cases '{apiVersion: "v1", kind: "List", items: map(policies)}' -s "$WORK/cases" >"$WORK/policies.json"
    start_trainhook --policies "$WORK/policies.json"
    register_webhooks

    with cases '{object: runtime}' "$WORK/cases" | create_all >"$WORK/runtimes"
    with cases 'submissions(["bare", "ruled"])' "$WORK/cases" | create_all fieldValidation=Strict >"$WORK/jobs"
    run_controllers <"$WORK/jobs" >"$WORK/children"
    with_outcomes "$WORK/cases" "$WORK/jobs" "$WORK/children" >"$WORK/judged"
    with verdicts 'select(in_doubt)' "$WORK/judged" | with cases 'submissions(["firm"])' | create_all dryRun=All >"$WORK/firm"
    with_outcomes "$WORK/judged" "$WORK/firm" >"$WORK/outcomes"
}

setup() {
    set -o pipefail
    echo "STARTABLE_SEED=$STARTABLE_SEED STARTABLE_CASES=$STARTABLE_CASES"
}

@test "no Pod of an admitted job is rejected" {
    with verdicts rejected_pods "$WORK/outcomes" | assert_no_faults
}

@test "no sound job is refused for the sake of a default or a Warn policy's value" {
    with verdicts needless_refusals "$WORK/outcomes" | assert_no_faults
}

@test "a refusal for a Deny policy's value, or for one that no Pod may have, names the policy" {
    with verdicts unexplained_refusals "$WORK/outcomes" | assert_no_faults
}

@test "a policy loads, unless no Pod may have its value or it sets what it reads" {
    with verdicts needless_load_faults "$WORK/cases" | assert_no_faults
}

@test "every job gets a verdict" {
    with verdicts failed_calls "$WORK/outcomes" | assert_no_faults
}

@test "each outcome is common" {
    figures=$(with verdicts figures -s "$WORK/outcomes")
    echo "# $figures" >&3
    assert_json "$figures" '[.kinds, ([.sound, .admitted_ruled] | min) * 3 > .cases,
        ([.refused_bare, .refused_by_policy, .defaults_applied, .defaults_left_out] | min) * 40 > .cases]' \
        '[4, true, true]'
    assert_json "$(with verdicts rare_syntax -s "$WORK/outcomes")" . '[]'
}

@test "overrides and policies set every field that they may" {
    assert_json "$(with verdicts '[$header | rows] as $rows | {
        many: ($rows | length > 30),
        overrides: map(.overrides[]) | lacking($rows), policies: map(.policies[].value) | lacking($rows)}' \
        -s --rawfile header include/policy/fields.h "$WORK/cases")" \
        . '{many: true, overrides: ["job.labels", "job.annotations", "job"], policies: []}'
}

@test "templates and entries have every field of a PodSpec and of a Container that they may" {
    kubectl get --raw /openapi/v3/api/v1 >"$WORK/openapi.json"
    assert_json "$(with verdicts '
        def members($type): $api[0].components.schemas["io.k8s.api.core.v1." + $type].properties | keys;
        def unset: lacking(members("PodSpec") + (members("Container") | map("containers." + .))) -
            ["initContainers", "ephemeralContainers"];
        {templates: map(.template[]) | unset, entries: map(.overrides[], .policies[].value) | unset}' \
        -s --slurpfile api "$WORK/openapi.json" "$WORK/cases")" \
        . '{templates: [], entries: ["hostname", "nodeName", "restartPolicy", "subdomain"]}'
}
