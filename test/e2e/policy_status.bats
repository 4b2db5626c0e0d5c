#!/usr/bin/env bats
# The status of stored policies, under two replicas. The tests build on each other.

load lib
load deployed

setup_file() {
    start_cluster
    apply_crds manifests/crds.yaml
    start_trainhook --watch-policies
    register_webhooks
}

start_replicas() { start_trainhook --watch-policies && SERVER=second start_trainhook --watch-policies; }
stop_replicas() { stop_trainhook && SERVER=second stop_trainhook; }

apply() { env_policy "$@" | kubectl apply -f -; }

ready_of() { kubectl get "$1" -o json | jq '.status.conditions[] | select(.type == "Ready")'; }

# has_reason OBJECT REASON: of its latest generation.
has_reason() {
    assert_json "$(kubectl get "$1" -o json)" \
        '[.status.observedGeneration == .metadata.generation, .status.conditions[0].reason]' "[true, \"$2\"]"
}

# As kube-apiserver counts them, whatever became of them.
status_writes() {
    kubectl get --raw /metrics |
        awk '/^apiserver_request_total.*trainingpolicies.*subresource="status"/ { sum += $NF } END { print sum + 0 }'
}

@test "a job that is submitted once kubectl wait returns gets the policy, and so after each change" {
    local value
    for value in {1..4}; do
        apply ClusterTrainingPolicy wide "$value"
        apply TrainingPolicy near "$value"
        kubectl wait --for=condition=Ready ctp/wide tp/near
        jobs_get "NEAR=$value WIDE=$value"
    done
    assert_contains "$(kubectl get tp,ctp | tr -s ' ')" "NAME READY REASON" "/near True InForce" "/wide True InForce"
}

@test "a bad policy that is stored in an outage says why it is not ready, until it is mended" {
    local since
    since=$(ready_of tp/near | jq .lastTransitionTime)
    stop_trainhook
    env_policy ClusterTrainingPolicy typo 1 | jq '.spec.rules.maxPod = 1' | kubectl create -f -
    start_replicas
    kubectl wait --for=condition=Ready=False ctp/typo
    assert_json "$(ready_of ctp/typo)" .reason '"Invalid"'
    assert_contains "$(kubectl get ctp typo -o wide)" False spec.rules.maxPod 'did you mean "maxPods"?'
    assert_equal "$(ready_of tp/near | jq .lastTransitionTime)" "$since"

    kubectl patch ctp typo --type json -p '[{"op": "remove", "path": "/spec/rules"}]'
    wait_for has_reason ctp/typo InForce
}

@test "a status that someone overwrites is put right" {
    kubectl patch tp near --subresource status --type json \
        -p '[{"op": "replace", "path": "/status/conditions/0/reason", "value": "Forged"}]'
    wait_for has_reason tp/near InForce
}

@test "once every status is right, two replicas write nothing, even when they start anew" {
    local before
    stop_replicas
    env_policy TrainingPolicy bad 1 | jq '.spec.rules.maxPod = 1' | kubectl create -f -
    start_replicas
    wait_for has_reason tp/bad Invalid
    stop_replicas
    before=$(status_writes)
    ((before > 0))

    start_replicas
    kubectl label tp/near ctp/wide touched=yes
    # Longer than a replica waits before it writes one status a second time.
    sleep 12
    assert_equal "$(status_writes)" "$before"
    metric_is trainhook_policy_status_writes_total 0
    SERVER=second metric_is trainhook_policy_status_writes_total 0
    kubectl delete tp,ctp --all
}

@test "a namespace whose policies are too large has its jobs refused with the cause, and no other does" {
    create_namespace other
    env_policy TrainingPolicy near 1 | kubectl create -n other -f -
    apply TrainingPolicy first 1
    long_policy long 600 | kubectl create -f -
    kubectl wait --for=condition=Ready tp/long
    jobs_get FIRST=1
    long_policy second 600 | kubectl create -f -
    wait_for has_reason tp/first NamespaceFull
    wait_for has_reason tp/second NamespaceFull
    wait_for metric_is trainhook_policies_rejected 3
    run kubectl create --dry-run=server -f <(training_job)
    assert_refused "the namespace's TrainingPolicies are larger than the 1 MiB that it may have"
    assert_contains "$(kubectl trainhook audit 2>&1)" 'TrainingPolicy default/first is judged as if it were in force, but its status says "NamespaceFull"'
    assert_equal "$(training_job | kubectl create -n other --dry-run=server -o json -f - | env_words)" NEAR=1

    restart_trainhook --watch-policies
    metric_is trainhook_policies_rejected 3
    kubectl delete tp second
    wait_for has_reason tp/first InForce
    wait_for jobs_get FIRST=1
}

@test "the largest policy that release 1 held is in force" {
    kubectl delete tp long
    env_policy TrainingPolicy large 1 |
        jq '.spec.defaults += [{containers: [{name: "absent", env: [range(2600) | {name: "V\(.)", value: "x"}]}]}]' |
        kubectl create -f -
    wait_for jobs_get "FIRST=1 LARGE=1"
    kubectl delete tp large
}

@test "a short policy that takes too much memory is refused, and if stored all the same leaves no job unchecked" {
    env_policy TrainingPolicy large 1 | jq -c '.spec.defaults = [range(45000) | {}]' >"$WORK/large.json"
    run kubectl create -f "$WORK/large.json"
    assert_refused "is larger than the 1 MiB"
    unregister_webhooks
    kubectl create -f "$WORK/large.json"
    wait_for has_reason tp/large NamespaceFull
    register_webhooks
    run kubectl create --dry-run=server -f <(training_job)
    assert_refused "larger than the 1 MiB"
    kubectl delete tp --all
    wait_for jobs_get ""
}

@test "under the rights or the CRDs of release 1, policies are in force, and the missing status is reported" {
    local file
    SERVER=second stop_trainhook
    for file in rbac crds; do
        stop_trainhook
        to_json "test/releases/1/manifests/$file.yaml" | kubectl replace -f -
        start_trainhook --watch-policies
        apply TrainingPolicy old "$file"
        wait_for jobs_get "OLD=$file"
        wait_for fails metric_is trainhook_policy_status_failures_total 0
        to_json "manifests/$file.yaml" | kubectl replace -f -
        wait_for has_reason tp/old InForce
    done
    has_logged '"event":"policy_status"'
}
