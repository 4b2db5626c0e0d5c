#!/usr/bin/env bats
# The memory that TrainingPolicies share. The tests build on each other.

load lib
load deployed

setup_file() {
    start_cluster
    apply_crds manifests/crds.yaml
    start_trainhook --watch-policies
    register_webhooks
}

teardown() { ! is_running fresh || SERVER=fresh stop_trainhook; }

store() { sized_policy "$@" | kubectl apply --server-side -f -; }

# in_force NAMESPACE: the variables that $SERVER gives a job there.
in_force() {
    local reply
    training_job | NAMESPACE=$1 review_of >"$WORK/review.json" &&
        reply=$(post_review mutate "$WORK/review.json") &&
        patched_object "$WORK/review.json" "$reply" | env_words
}

has_in_force() { assert_equal "$(in_force "$1")" "$2"; }

# A new replica agrees from the moment that it is ready.
fresh_replica_agrees() {
    local namespace
    SERVER=fresh start_trainhook --watch-policies
    assert_equal "$(SERVER=fresh metric_of trainhook_policies_rejected)" "$(metric_of trainhook_policies_rejected)"
    for namespace in "$@"; do SERVER=fresh has_in_force "$namespace" "$(in_force "$namespace")"; done
}

@test "within a namespace's share the oldest come first, and only the excess is left out" {
    store default old 1600
    sleep 1 # creationTimestamp counts seconds
    store default new 1600
    store default small 1
    wait_for jobs_get "OLD=1 SMALL=1"
    metric_is trainhook_policies_rejected 1
    has_logged "default/new: loading it takes over what is left of its namespace's 2 MiB"
    fresh_replica_agrees default
}

@test "one that was left out comes in when another shrinks, and leaves when that grows again" {
    store default old 1
    wait_for jobs_get "NEW=1 OLD=1 SMALL=1"
    metric_is trainhook_policies_rejected 0
    has_logged "there is room for TrainingPolicy default/new now"
    store default old 1600
    wait_for jobs_get "OLD=1 SMALL=1"
}

@test "one that outgrows the whole share is refused, and if stored all the same keeps no earlier version" {
    run store default old 4000
    assert_refused "more than the 2 MiB"
    unregister_webhooks
    store default old 4000
    register_webhooks
    wait_for jobs_get "NEW=1 SMALL=1"
    fresh_replica_agrees default
    kubectl delete trainingpolicy --all
    wait_for metric_is trainhook_policies_rejected 0
    metric_is trainhook_policy_watch_failures_total 0
}

# In a list, `a` first loses its memory to `b`, which then loses its own to `c`.
@test "a new replica is not ready before it has one that it passed over too early" {
    store default c 1200
    sleep 1
    store default b 2000
    sleep 1
    store default a 1000
    wait_for jobs_get "A=1 C=1"
    fresh_replica_agrees default
    kubectl delete trainingpolicy --all
    wait_for metric_is trainhook_policies_rejected 0
}

counts_add_up_to() {
    (($(metric_of 'trainhook_policies{source="cluster"}') + $(metric_of trainhook_policies_rejected) == $1))
}

@test "many full namespaces stay within the total, and crowd out no cluster policy" {
    full_namespaces 49
    sleep 1
    full_namespaces {48..10}
    wait_for counts_add_up_to 40
    has_logged "loading it takes over what is left of the 24 MiB for all namespaces"
    has_in_force full-49 LARGE=1

    env_policy ClusterTrainingPolicy wide 1 | kubectl apply -f -
    wait_for jobs_get WIDE=1
    fresh_replica_agrees full-{10,20,30,40,49}
}

@test "memory that one namespace frees goes to another" {
    local number
    printf 'full-%s\n' {15..49} | xargs -I{} kubectl delete trainingpolicy -n {} large --wait=false
    wait_for metric_is trainhook_policies_rejected 0
    for number in {10..14}; do wait_for has_in_force "full-$number" "LARGE=1 WIDE=1"; done
}
