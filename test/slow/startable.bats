#!/usr/bin/env bats
# An admitted job can start. Jobs, overrides and policies are drawn from values that clash, and the API
# server judges each Pod. STARTABLE_SEED and STARTABLE_CASES choose other cases.
# shellcheck disable=SC2016

load ../e2e/lib
load ../e2e/bulk

: "${STARTABLE_SEED:=1}" "${STARTABLE_CASES:=800}"

# with MODULE FILTER [JQ_ARGUMENT...]
with() { jq -c -L test/e2e -L test/slow/startable "include \"$1\"; $2" "${@:3}"; }

# The invalid values that keep a policy from loading, so that they never meet a job.
unloadable_values() {
    local value
    with pools 'invalid.shared[]' -n | while read -r value; do
        with cases '{name: "a", policies: [{name: "a", priority: 0, mode: "default", value: .}]} | policies' \
            <<<"$value" | trainhook check - &>/dev/null || echo "$value"
    done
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
    start_cluster training-operator jobset trainer
    kubectl create serviceaccount trainer
    kubectl create priorityclass high --value 1000
    kubectl create -f - <<<'{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: sandbox}, handler: runsc}'

    with cases 'cases($seed; $count) | del(.policies[] | select(.value | del(.targetJobs) | IN($unloadable[])))' -n \
        --argjson seed "$STARTABLE_SEED" --argjson count "$STARTABLE_CASES" \
        --slurpfile unloadable <(unloadable_values) >"$WORK/cases"
    with cases '{apiVersion: "v1", kind: "List", items: map(policies)}' -s "$WORK/cases" >"$WORK/policies.json"
    start_trainhook --policies "$WORK/policies.json"
    register_webhooks

    with cases '{object: runtime}' "$WORK/cases" | create_all >"$WORK/runtimes"
    with cases submissions "$WORK/cases" | create_all fieldValidation=Strict >"$WORK/jobs"
    run_controllers <"$WORK/jobs" >"$WORK/children"
    with verdicts 'reduce inputs as $line ({}; .[$line.case][$line.run] += [$line | {created, refusal}]) |
        . as $runs | $cases[] | . + ($runs[.name] | map_values(outcome))' \
        -n --slurpfile cases "$WORK/cases" "$WORK/jobs" "$WORK/children" >"$WORK/outcomes"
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

@test "every job gets a verdict" {
    with verdicts failed_calls "$WORK/outcomes" | assert_no_faults
}

@test "each outcome is common" {
    figures=$(with verdicts figures -s "$WORK/outcomes")
    echo "# $figures" >&3
    assert_json "$figures" '[.kinds, ([.sound, .admitted_ruled] | min) * 3 > .cases,
        ([.refused_bare, .refused_by_policy, .defaults_applied, .defaults_left_out] | min) * 40 > .cases]' \
        '[4, true, true]'
}

@test "overrides and policies set every field that they may" {
    assert_json "$(with verdicts '[$header | rows] as $rows | {
        many: ($rows | length > 30),
        overrides: map(.overrides[]) | lacking($rows), policies: map(.policies[].value) | lacking($rows)}' \
        -s --rawfile header include/policy/fields.h "$WORK/cases")" . '{many: true, overrides: [], policies: []}'
}

# Left out: what an admission plugin fills in from a class, and what is behind a feature gate.
@test "templates have every field of a PodSpec, and added containers every field of a Container" {
    kubectl get --raw /openapi/v3/api/v1 >"$WORK/openapi.json"
    assert_json "$(with verdicts '
        def members($type): $api[0].components.schemas["io.k8s.api.core.v1." + $type].properties | keys;
        (map(.template[]) | lacking(members("PodSpec"))) +
        (map(.overrides[], .policies[].value | .initContainers[]? | select(.image)) | lacking(members("Container"))) -
        ["ephemeralContainers", "initContainers"]' -s --slurpfile api "$WORK/openapi.json" "$WORK/cases")" \
        . '["hostnameOverride", "overhead", "preemptionPolicy", "priority", "restartPolicyRules"]'
}
