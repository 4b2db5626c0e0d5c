#!/usr/bin/env bats
# Policies as cluster objects. The tests build on each other.

load lib
load deployed

setup_file() {
    start_cluster
    kubectl apply -f manifests/namespace.yaml
    launch_trainhook --watch-policies
}

apply() { env_policy "$@" | kubectl apply -f -; }

# edited_policy NAME FILTER
edited_policy() { env_policy TrainingPolicy "$1" 1 | jq "$2"; }

@test "it is not ready until it can list both kinds" {
    wait_for has_logged "cannot list trainingpolicies: the API server answered 404"
    run ! trainhook_is_ready
    apply_crds manifests/crds.yaml
    wait_for trainhook_is_ready
    register_webhooks
}

applied_changed_and_deleted() {
    apply ClusterTrainingPolicy wide 1
    apply TrainingPolicy near 1
    wait_for jobs_get "NEAR=1 WIDE=1"
    apply ClusterTrainingPolicy wide 2
    wait_for jobs_get "NEAR=1 WIDE=2"
    kubectl delete clustertrainingpolicy wide
    apply TrainingPolicy near 2
    wait_for jobs_get NEAR=2
    kubectl delete trainingpolicy near
    wait_for jobs_get ""
}

@test "a policy takes effect when it is applied, changed and deleted" {
    applied_changed_and_deleted
}

@test "and so it does after the API server restarts, with what was missed meanwhile" {
    apply TrainingPolicy missed 1
    wait_for jobs_get MISSED=1
    stop_apiserver
    wait_for metric_is trainhook_policy_watch_connected 0
    trainhook_is_ready

    signal_process trainhook STOP
    start_apiserver
    kubectl delete trainingpolicy missed
    signal_process trainhook CONT
    wait_for jobs_get ""
    applied_changed_and_deleted
    wait_for metric_is trainhook_policy_watch_connected 1
}

@test "the example policies are stored whole, and listed with their columns" {
    local file
    for file in examples/policies/*.yaml; do
        kubectl apply --dry-run=server --validate=strict --warnings-as-errors -o json -f "$file" |
            jq -e --argjson written "$(to_json "$file")" '.spec == {priority: 0, onViolation: "Deny"} + $written.spec'
    done
    edited_policy listed '.spec += {priority: 7, match: {kinds: ["TFJob"]}}' | kubectl apply -f -
    kubectl wait --for=condition=Ready trainingpolicy/listed
    assert_contains "$(kubectl get trainhook | xargs -d '\n' | tr -s ' ')" \
        "NAME READY REASON PRIORITY ON VIOLATION KINDS AGE" 'listed True InForce 7 Deny ["TFJob"]'
    kubectl delete trainingpolicy listed
}

@test "a bad policy is refused at apply, with no misspelling pruned on the way" {
    run kubectl apply --validate=false -f <(edited_policy bad '.spec += {
        enforce: [], match: {namespace: ["a"], selector: {matchLabel: {}}}, rules: {maxPod: 1},
        defaults: [{containers: [{envv: []}]}], volumeClaimTemplates: [{mountpath: "/a"}]}')
    assert_refused '"enforced"?' '"namespaces"?' '"matchLabels"?' '"maxPods"?' '"env"?' '"mountPath"?'
}

@test "a bad policy that gets stored takes no other down, and its last good version stays" {
    apply TrainingPolicy kept 1
    wait_for jobs_get KEPT=1
    kubectl delete validatingwebhookconfiguration trainhook
    edited_policy kept '.spec.rules.maxPod = 1' >"$WORK/kept.json"
    wait_for kubectl apply -f "$WORK/kept.json"
    # The JSON library takes neither this key nor this depth.
    edited_policy odd '.spec["a\u0000"] = 1' | kubectl create -f -
    edited_policy deep '.spec.x = "@"' |
        sed "s/\"@\"/$(printf '[%.0s' {1..3000})$(printf ']%.0s' {1..3000})/" | kubectl create -f -
    apply TrainingPolicy other 1
    wait_for jobs_get "KEPT=1 OTHER=1"
    metric_is trainhook_policies_rejected 3
    has_logged "keeping the last good version of a policy: TrainingPolicy default/kept: spec.rules.maxPod"
    has_logged "leaving out a policy: TrainingPolicy default/deep"

    restart_trainhook --watch-policies
    wait_for jobs_get OTHER=1
    metric_is trainhook_policies_rejected 3

    apply TrainingPolicy kept 2
    kubectl delete trainingpolicy odd deep
    wait_for metric_is trainhook_policies_rejected 0
    wait_for jobs_get "KEPT=2 OTHER=1"
}

@test "policies that are too large for one page all arrive" {
    local number
    for number in {1..6}; do
        env_policy ClusterTrainingPolicy "large-$number" 1 | jq '.spec.match.kinds = ["TFJob"] |
            .spec.defaults[0].containers[0].args = [range(8) | "x" * 100000]' | kubectl create -f -
    done
    restart_trainhook --watch-policies
    metric_is 'trainhook_policies{source="cluster"}' 8
}
