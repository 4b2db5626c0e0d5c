#!/usr/bin/env bats
# What a policy's author is told before any job meets it, by `check` and through kubectl alike.
# shellcheck disable=SC2016

load lib
load jobs

setup_file() {
    start_cluster
    kubectl apply -f manifests/crds.yaml
    kubectl wait --for condition=Established -f manifests/crds.yaml
    start_trainhook --watch-policies
    register_webhooks
}

setup() { use_new_namespace; }

# write_policy SPEC: flow-style YAML, into $WORK/policy.yaml.
write_policy() {
    cat >"$WORK/policy.yaml" <<EOF
apiVersion: trainhook.io/v1alpha1
kind: TrainingPolicy
metadata: {name: ours, namespace: $NAMESPACE}
spec: $1
EOF
}

# assert_advice PART...: both warn of the policy with each PART, and take it.
assert_advice() {
    run -0 trainhook check "$WORK/policy.yaml"
    assert_contains "$output" "warning: $WORK/policy.yaml:" "$@"
    run -0 kubectl create -f "$WORK/policy.yaml"
    assert_contains "$output" "Warning: " "$@" created
}

@test "a blank match term, rule or list of roles draws a warning" {
    write_policy '{match: {kinds: null, selector: {matchLabels: {tier: null}}},
        rules: {allowedImages: null, maxClaimSize: null}, enforced: [{targetJobs: null, hostIPC: true}]}'
    assert_advice spec.{match.kinds,match.selector.matchLabels.tier,rules.allowedImages,rules.maxClaimSize}": is blank" \
        "spec.enforced[0].targetJobs: is blank"
}

@test "a missing space after a colon is refused, though YAML reads it as a key with no value" {
    write_policy '{rules: {maxPods:1}}'
    run kubectl create -f "$WORK/policy.yaml"
    assert_refused "spec.rules.maxPods:1: unknown field; put a space after the colon"
}

@test "two values for one field draw a warning, but not for different roles or containers" {
    write_policy '{enforced: [{nodeSelector: {pool: a}}, {targetJobs: [Worker], nodeSelector: {pool: b}},
        {containers: [{name: a, image: a}, {name: b, image: b}]}, {nodeSelector: {pool: c}}]}'
    assert_advice "spec.enforced[3]: gives nodeSelector[pool] a second value"
    assert_equal "$(grep -c Warning <<<"$output")" 1
}

refusal_names_the_policy() {
    assert_contains "$(submit job long . --dry-run=server 2>&1)" "longest policy is TrainingPolicy $NAMESPACE/ours"
}

@test "a policy that no plan can hold draws a warning, and a job's refusal names it" {
    write_policy "{defaults: [{containers: [{env: [{name: A, value: $(printf '%140000s' '' | tr ' ' x)}]}]}]}"
    assert_advice "every job that it matches will be refused"
    wait_for refusal_names_the_policy
}

@test "a number beyond 64 bits is refused, though the policies' webhook fails open" {
    write_policy '{rules: {maxTotalStorage: 100000000000000000000}}'
    run kubectl create -f "$WORK/policy.yaml"
    assert_refused "does not fit in 64 bits"
}

has_pool() { assert_json "$(submit job labelled "$1" --dry-run=server -o json)" .spec.template.spec.nodeSelector '{pool: "a"}'; }

@test "render matches a Job with no labels by its template's, as the server does" {
    write_policy '{match: {selector: {matchLabels: {team: vision}}}, enforced: [{nodeSelector: {pool: a}}]}'
    kubectl create -f "$WORK/policy.yaml"
    labelled='del(.metadata.labels) | templates.metadata.labels = {team: "vision"}'
    wait_for has_pool "$labelled"
    job job labelled "$labelled" >"$WORK/job.json"
    render=(trainhook render -f "$WORK/job.json" -n "$NAMESPACE" --policies "$WORK/policy.yaml")
    assert_json "$(kubectl patch --local -f "$WORK/job.json" --type json -p "$("${render[@]}" -o patch)" -o json)" \
        '[.metadata.labels.team, .spec.template.spec.nodeSelector]' '["vision", {pool: "a"}]'
}
