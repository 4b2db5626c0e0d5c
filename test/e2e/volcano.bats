#!/usr/bin/env bats
# Volcano's Job. controllers.jq stands in for its controller.
# shellcheck disable=SC2016

load lib
load jobs
load overlays

DISK='claims([claim("disk")])'

setup_file() {
    start_cluster volcano
    start_controller_manager
    start_with_overlays volcano
}

setup() {
    use_new_namespace
    use_policy '{}'
}

run_volcano() { stored "vcjob/$1" volcano_pods | create_as volcano-system:volcano-controllers; }

@test "its Pods get its values, their ranks and their claims, which go with it" {
    use_policy '{match: {kinds: [VolcanoJob]}, enforced: [{containers: [{env: [{name: NCCL_SOCKET_IFNAME, value: eth1}]}]}]}'
    submit vcjob gang "$DISK" --warnings-as-errors
    run_volcano gang
    assert_stored pods '[.items[] | place("download") + [claim_at("/disk"), (.spec.containers[0] | env_values.NCCL_SOCKET_IFNAME)]]' '[
        ["master", "0", "3", "disk-gang-master-0", "eth1"], (range(2) | ["worker", "\(. + 1)", "3", "disk-gang-worker-\(.)", "eth1"])]'
    for name in vcjob/gang VolcanoJob/gang jobs.batch.volcano.sh/gang; do
        assert_contains "$(kubectl trainhook explain "$name")" "VolcanoJob gang" "platform (enforced[0])"
        assert_json "$(kubectl trainhook claims "$name" -o json)" '.claims | map(.usedBy)' '[range(3) | "VolcanoJob/gang"]'
    done
    assert_json "$(kubectl trainhook audit --policies "$WORK/policies.yaml" -o json)" '.jobs | map([.kind, .verdict, .plan])' '[["VolcanoJob", "allowed", "current"]]'
    kubectl delete vcjob gang
    wait_for has_count pvc 0
}

@test "a policy for Job does not reach it, nor one for VolcanoJob a batch Job" {
    use_policy '{match: {kinds: [Job]}, rules: {maxPods: 1}}'
    submit vcjob first
    run submit job first
    assert_refused maxPods
    use_policy '{match: {kinds: [VolcanoJob]}, rules: {maxPods: 1}}'
    submit job second
    run submit vcjob second
    assert_refused maxPods
}

@test "it never shares a claim with a batch Job of its name" {
    local shared='claims([shared_claim("data") + {whenDeleted: "Retain"}])'
    submit vcjob same "$shared"
    submit job same "$shared"
    wait_for has_count pods 3
    run_volcano same
    assert_stored pods '[.items[] | [.metadata.ownerReferences[0].apiVersion, claim_at("/data") == "data-same"]] | unique' \
        '[["batch.volcano.sh/v1alpha1", false], ["batch/v1", true]]'
    assert_stored pvc '[.items[].metadata.labels["trainhook.io/job-kind"]]' '["Job", "VolcanoJob"]'

    submit job other "$shared"
    wait_for has_count pvc 3
    run submit vcjob other "$shared"
    assert_refused "trainhook.io/job-kind"
}

@test "a claim that is still going away refuses the submit, since Volcano would give the job up" {
    submit vcjob gang "$DISK"
    run_volcano gang
    kubectl patch pvc disk-gang-master-0 -p '{"metadata": {"finalizers": ["example.com/slow"]}}'
    kubectl delete vcjob gang
    run submit vcjob gang "$DISK"
    assert_refused '"disk-gang-master-0"' "submit the job once it is gone"
}

@test "an update keeps the stored templates, which Volcano has rewritten, and is judged" {
    local before
    use_policy '{defaults: [{hostNetwork: true, containers: [{env: [{name: A, value: a}, {name: B, value: b}]}]}],
        enforced: [{priorityClassName: low}], rules: {maxPods: 4}}'
    job vcjob gang '.spec.priorityClassName = "low"' >"$WORK/gang.json"
    query 'templates.spec += {hostNetwork: true, dnsPolicy: "ClusterFirstWithHostNet"} | templates.spec.containers[0].resources = {}' <"$WORK/gang.json" |
        kubectl create -f -
    before=$(stored vcjob/gang .spec)
    assert_json "$before" '[.tasks[].template.spec | .priorityClassName, .schedulerName] | unique' '[null]'
    kubectl replace --warnings-as-errors -f "$WORK/gang.json"
    assert_stored vcjob/gang .spec "$before"

    edit vcjob/gang '.spec.tasks[1].replicas = 3'
    run edit vcjob/gang '.spec.tasks[1].replicas = 4'
    assert_refused maxPods
    run edit vcjob/gang '.spec.priorityClassName = "high"'
    assert_refused 'requires "low"'
}

@test "the gang's priority class is held to the policy where the templates have their own" {
    use_policy '{enforced: [{priorityClassName: low}]}'
    submit vcjob gang
    run edit vcjob/gang '.spec.priorityClassName = "high"'
    assert_refused 'requires "low"'
    edit vcjob/gang '.spec.priorityClassName = "low"'
}

@test "a mount of a volume that a Pod webhook adds has a stand-in until the Pod" {
    submit vcjob gang 'annotate("injected-volumes"; "bucket") | templates.spec.containers[0].volumeMounts = [{name: "bucket", mountPath: "/bucket"}]'
    assert_stored vcjob/gang '[templates.spec | .volumes[0].name == .containers[0].volumeMounts[0].name] | unique' '[true]'
    run -0 create_as volcano-system:volcano-controllers --dry-run=server -o json < <(stored vcjob/gang 'first(volcano_pods) |
        .spec.volumes += [{name: "bucket", emptyDir: {}}]')
    assert_json "$output" '.spec | [.volumes[0].name, .containers[0].volumeMounts[0].name]' '["bucket", "bucket"]'
}
