#!/usr/bin/env bats
# Plans that this release's /mutate did not write: a newer release's, and forged ones.
# shellcheck disable=SC2016

load lib
load jobs

POLICY='{defaults: [{nodeSelector: {pool: a100}}], enforced: [{priorityClassName: batch}],
         rules: {maxPods: 4, maxClaimSize: 1Gi}}'

# planned KIND NAME JOB_FILTER PLAN_FILTER: a job as /mutate leaves it, with its plan then changed.
planned() {
    job "$1" "$2" "$3" | trainhook render -f - -f examples/trainjobs/runtimes.yaml \
        --policies "$WORK/policies.yaml" -o json | query "plan |= (fromjson | $4 | tojson)"
}

setup_file() {
    start_cluster training-operator jobset trainer
    start_controller_manager
    kubectl create -f examples/trainjobs/runtimes.yaml
    kubectl create priorityclass batch --value 1
    start_trainhook
    use_policy "$POLICY"
    register_webhooks
    # From here on /mutate sees no new job, and /validate none that has the label `stored`.
    kubectl get mutatingwebhookconfiguration trainhook -o json |
        jq '(.webhooks[] | select(.name == "jobs.trainhook.io").rules[].operations) -= ["CREATE"]' |
        kubectl replace -f -
    kubectl get validatingwebhookconfiguration trainhook -o json |
        jq '(.webhooks[] | select(.name == "jobs.trainhook.io").matchConditions) = [{name: "seen",
            expression: "oldObject != null || !has(object.metadata.labels)"}]' | kubectl replace -f -
    wait_for submit pytorchjob probe '.metadata.labels.stored = "true" | roles.Worker.replicas = 9' --dry-run=server
}

setup() { use_new_namespace; }

# store_newer KIND NAME JOB_FILTER PLAN_FILTER
store_newer() { planned "$1" "$2" ".metadata.labels.stored = \"true\" | $3" "$4" | kubectl create -f -; }

@test "the rules of a newer plan hold, and its job can be suspended, placed and scaled" {
    for change in '.version = 99' '.policies[0].defaults += [{someNewField: true}]' '.policies[0].rules.newRule = 1'; do
        store_newer pytorchjob run . "$change"
        run -1 edit pytorchjob/run 'roles.Worker.replicas = 500'
        assert_contains "$output" "the job runs up to 501 Pods, but ClusterTrainingPolicy platform (maxPods) allows 4"
        run -1 kubectl scale pytorchjob/run --replicas 500
        assert_contains "$output" "(maxPods) allows 4"

        run -0 kubectl scale pytorchjob/run --replicas 3
        assert_contains "$output" "this update is checked only in part, because trainhook.io/plan cannot be read whole"
        edit pytorchjob/run 'suspended = true | templates.spec.tolerations = [{key: "spot", operator: "Exists"}]'
        # As a controller's types respell it.
        edit pytorchjob/run 'suspended = false | templates.spec.containers[0].resources = {}'
        kubectl delete pytorchjob/run
    done
}

@test "a template cannot lose a value whose entry this release cannot read" {
    store_newer pytorchjob run 'templates.spec.hostNetwork = true' '.policies[0].enforced += [{someNewField: true}]'
    run -1 edit pytorchjob/run 'del(templates.spec.hostNetwork)'
    assert_contains "$output" "Worker: only its size and placement can change, since trainhook.io/plan is from a newer" \
        "enforced[1].someNewField: unknown field"
}

@test "a Pod gets the claims that can be read, and is refused for one that cannot" {
    store_newer pytorchjob run 'claims([claim("own") + {targetJobs: ["Worker"]}, claim("new") + {targetJobs: ["Master"]}])' \
        '.version = 99 | (.claims[] | select(.metadata.name == "new")).scope = "Rack"'
    stored pytorchjob/run 'operator_pod("Worker"; 1)' | as_operator
    assert_stored pod/run-worker-1 'claim_at("/own")' '"own-run-worker-1"'
    run -1 as_operator < <(stored pytorchjob/run 'operator_pod("Master"; 0)')
    assert_contains "$output" 'no claim template "new" for the role Master that can be read' '"Rack" is not one of'
    has_count persistentvolumeclaims 1
}

@test "a TrainJob's Job gets a newer plan's values if it can get them all, and is refused if not" {
    store_newer trainjob whole . '.version = 99 | .policies[0].defaults += [{someNewField: true}]'
    run_trainjob whole
    wait_for has_count pods 2
    assert_stored pods '[.items[].spec | [.nodeSelector.pool, .priorityClassName]] | unique' '[["a100", "batch"]]'

    store_newer trainjob field . '.pods.node.someNewField = true'
    store_newer trainjob moved . '.version = 99 | .values = .pods | del(.pods)'
    run run_trainjob field
    assert_refused "this trainhook does not know pods.node.someNewField"
    run run_trainjob moved
    assert_refused "its version is 99, and this trainhook reads up to version 4"
    has_count pods 2
}

# forge PLAN_FILTER
forge() { planned pytorchjob run 'claims([claim("own")])' "$1" | kubectl create -f - --dry-run=server; }

@test "/validate takes the plan that /mutate writes, also from before a default changed" {
    forge .
    forge '.policies[0].defaults = []'
    forge '.policies += [{kind: "ClusterTrainingPolicy", name: "gone", defaults: [{hostIPC: true}]}]'
}

@test "/validate refuses a plan that would bind the job otherwise than its policies do" {
    for change in '.policies = []' '.policies[0].rules.maxPods = 500' 'del(.policies[0].enforced)' \
        '.policies[0].onViolation = "Warn"' '.version = 99 | .policies = []'; do
        run -1 forge "$change"
        assert_contains "$output" "trainhook.io/plan: does not hold ClusterTrainingPolicy platform as it applies to this job"
    done
    run -1 forge '.policies += [{kind: "ClusterTrainingPolicy", name: "mine", priority: 9, enforced: [{hostIPC: true}]}]'
    assert_contains "$output" "does not hold ClusterTrainingPolicy mine"
    run -1 forge '"none"'
    assert_contains "$output" "trainhook.io/plan: cannot be read"
}

@test "/validate judges the plan's own claims" {
    run -1 forge '.claims[0].spec += {volumeName: "anothers", resources: {requests: {storage: "100Ti"}}}'
    assert_contains "$output" 'has a claim template "own" that neither the job nor its policies have' \
        "each claim asks for 100Ti, but ClusterTrainingPolicy platform (maxClaimSize) allows 1Gi"
    run -1 forge '.claims = []'
    assert_contains "$output" 'stands for the claim template "own", which this role does not have'
}
