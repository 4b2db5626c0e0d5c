#!/usr/bin/env bats
# RayJob and RayCluster. controllers.jq stands in for KubeRay.
# shellcheck disable=SC2016

load lib
load jobs
load overlays

POLICY='{
    defaults: [{tolerations: [{key: gpu, operator: Exists}]}],
    enforced: [{containers: [{env: [{name: NCCL_SOCKET_IFNAME, value: eth1}]}]}],
    rules: {maxPods: 6, allowedImages: ["example.com/*"], maxClaimSize: 1Ti}}'
DISK='claims([claim("disk")])'

setup_file() {
    start_cluster kuberay
    start_controller_manager
    start_with_overlays ray
}

setup() {
    use_new_namespace
    use_policy "$POLICY"
}

# KubeRay's account is in no list, and counts by its rights.
as_kuberay() { create_as anywhere:kuberay-operator "$@"; }

# run_rayjob NAME CLUSTER: makes its cluster and that one's Pods.
run_rayjob() {
    stored "rayjob/$1" "rayjob_cluster(\"$2\")" | as_kuberay && run_cluster "$2"
}

run_cluster() { stored "raycluster/$1" ray_pods | as_kuberay; }

# assert_pods EXPECTED: of [role, rank, count, claim], sorted.
assert_pods() { assert_stored pods '[.items[] | place("download") + [claim_at("/disk")]] | sort' "$1"; }

@test "a RayJob's Pods get its values, their ranks, and claims that the next cluster takes up again" {
    local expected='[["gpu", "0", "2", "disk-tune-gpu-0"], ["gpu", "1", "2", "disk-tune-gpu-1"], ["head", null, null, "disk-tune-head-0"]]' uids
    submit rayjob tune "$DISK" --warnings-as-errors
    run_rayjob tune tune-first
    assert_pods "$expected"
    assert_stored pods '[.items[].spec | (.containers[0] | env_values.NCCL_SOCKET_IFNAME), (.initContainers[1] | values | .env)] | unique' '[null, "eth1"]'
    assert_stored pvc '[.items[].metadata | .labels["trainhook.io/job-kind"], .ownerReferences[0].kind] | unique' '["RayJob"]'
    uids=$(stored pvc '[.items[].metadata.uid]')

    edit rayjob/tune '.spec.suspend = true'
    kubectl delete raycluster tune-first --cascade=foreground
    edit rayjob/tune '.spec.suspend = false'
    run_rayjob tune tune-second
    assert_pods "$expected"
    assert_stored pvc '[.items[].metadata.uid]' "$uids"
    assert_json "$(kubectl trainhook claims rayjob/tune -o json)" '.claims | map(.usedBy) | unique' '["RayJob/tune"]'
    assert_equal "$(kubectl trainhook explain "$(kubectl get pods -o name | head -n 1)")" "$(kubectl trainhook explain rayjob/tune)"
    assert_json "$(kubectl trainhook audit --policies "$WORK/policies.yaml" -o json)" '.jobs | map([.kind, .verdict, .plan])' '[["RayJob", "allowed", "current"]]'

    kubectl delete rayjob tune
    wait_for has_count pvc 0
}

@test "the submitter is written out, gets only the claims that name it, and is put back if dropped" {
    submit rayjob tune 'claims([claim("disk"), claim("logs") + {targetJobs: ["submitter"]}])'
    local submitter
    submitter=$(stored rayjob/tune .spec.submitterPodTemplate)
    stored rayjob/tune 'del(.spec.submitterPodTemplate)' | kubectl replace -f -
    assert_stored rayjob/tune .spec.submitterPodTemplate "$submitter"

    stored rayjob/tune rayjob_submitter | as_kuberay
    wait_for has_count pods 1
    assert_stored pods '.items[0] | [claim_at("/logs"), (.spec.containers[0] | env_values.NCCL_SOCKET_IFNAME), .spec.tolerations[0].key]' \
        '["logs-tune-submitter-0", "eth1", "gpu"]'
    has_count pvc 1
}

@test "applying a manifest again changes nothing" {
    local kind before
    for kind in rayjob raycluster; do
        job "$kind" again "$DISK" >"$WORK/job.json"
        kubectl apply -f "$WORK/job.json"
        before=$(stored "$kind/again" .spec)
        kubectl apply --warnings-as-errors -f "$WORK/job.json"
        kubectl apply --warnings-as-errors -f "$WORK/job.json" --server-side --force-conflicts
        assert_stored "$kind/again" .spec "$before"
        kubectl delete -f "$WORK/job.json"
    done
}

@test "an edit of a RayJob's cluster is held to the job's plan, whoever makes it" {
    local group='.spec.workerGroupSpecs[0]'
    let_alice_submit "$NAMESPACE"
    submit rayjob tune
    run_rayjob tune tune-x
    use_policy '{}'
    refused() { run as_alice edit raycluster/tune-x "$1" && assert_refused "$2"; }
    refused "$group.replicas = 5" "runs up to 7 Pods"
    refused "$group.numOfHosts = 3" maxPods
    refused '.spec.enableInTreeAutoscaling = true' maxPods
    refused "$group.template.spec.containers[0].image = \"other.example.org/x\"" allowedImages
    refused "$group.template.spec.containers[0].env = []" NCCL_SOCKET_IFNAME
    refused '.spec.workerGroupSpecs += [{groupName: "new", replicas: 1, template: template("ray")}]' NCCL_SOCKET_IFNAME
    refused "$group.numOfHosts = -2147483148" "must not be negative"
    refused "$group.template.metadata.labels = null" trainhook.io/managed
    refused '.spec.gcsFaultToleranceOptions = {backend: "rocksdb", storage: {size: "2Ti"}}' maxClaimSize
    refused ".metadata.ownerReferences = null | $group.replicas = 5" maxPods
    run edit raycluster/tune-x "$group.replicas = 5"
    assert_refused maxPods

    edit rayjob/tune '.spec.clusterSelector = {"ray.io/cluster": "other"}'
    refused "$group.replicas = 5" maxPods
    as_alice edit raycluster/tune-x '.metadata.ownerReferences = null'
    refused "$group.replicas = 3" "cannot be changed by \"alice\""
    refused '.spec.enableInTreeAutoscaling = true' "cannot be changed by \"alice\""
}

@test "within the plan anyone may resize it, and new Pods count the live cluster" {
    let_alice_submit "$NAMESPACE"
    submit rayjob tune "$DISK"
    stored rayjob/tune 'rayjob_cluster("tune-x")' | as_kuberay
    as_alice edit raycluster/tune-x '.spec.workerGroupSpecs[0].replicas = 3'
    run_cluster tune-x
    assert_pods '[(range(3) | ["gpu", "\(.)", "3", "disk-tune-gpu-\(.)"]), ["head", null, null, "disk-tune-head-0"]]'
    kubectl delete pods --all
    assert_json "$(kubectl trainhook claims rayjob/tune -o json)" '.claims | map(.used)' '[range(4) | true]'
}

@test "a cluster that only says it is a RayJob's or a RayService's does not pass" {
    let_alice_submit "$NAMESPACE"
    submit rayjob tune
    stored rayjob/tune 'rayjob_cluster("forged")' >"$WORK/forged.json"
    run as_alice kubectl create -f "$WORK/forged.json"
    assert_refused "who is no controller"

    job raycluster serving '.spec.workerGroupSpecs[0].replicas = 9 |
        .metadata.ownerReferences = [{apiVersion, kind: "RayService", name: "serving", uid: "1", controller: true}]' >"$WORK/serving.json"
    run as_alice kubectl create --dry-run=server -f "$WORK/serving.json"
    assert_refused maxPods
    assert_json "$(as_kuberay --dry-run=server -o json <"$WORK/serving.json" | query '[plan, (templates.metadata.labels | values)]')" . '[null]'
}

@test "an autoscaling group counts at its maximum, and its Pods get ordinals" {
    local scaled='.spec.enableInTreeAutoscaling = true'
    run submit raycluster lab "$scaled"
    assert_refused "runs up to 2147483648 Pods"
    run -0 submit raycluster lab "$scaled | .spec.workerGroupSpecs[0] += {replicas: 0, maxReplicas: 2, numOfHosts: 2} | $DISK"
    assert_contains "$output" "Ray's autoscaler"
    kubectl patch raycluster lab --warnings-as-errors --type json -p '[{"op": "replace", "path": "/spec/workerGroupSpecs/0/replicas", "value": 2}]'
    run_cluster lab
    assert_pods '[(range(4) | ["gpu", "\(.)", null, "disk-lab-gpu-\(. / 2 | floor)-\(. % 2)"]), ["head", null, null, "disk-lab-head-0"]]'
}

@test "a worker with no index gets a shared claim and no rank, and for a claim of its own the gate is named" {
    local pod='ray_worker(.spec.workerGroupSpecs[0]; {})'
    submit raycluster shared 'claims([shared_claim("disk")])'
    stored raycluster/shared "$pod" | as_kuberay --warnings-as-errors
    assert_pods '[["gpu", null, null, "disk-shared"]]'
    submit raycluster own "$DISK"
    run as_kuberay < <(stored raycluster/own "$pod")
    assert_refused "feature gate RayMultiHostIndexing"
}

@test "a cluster that uses Redis gets its cleanup Pod while it is being deleted, with no claim" {
    submit raycluster lab "$DISK"' | .spec.gcsFaultToleranceOptions = {redisAddress: "redis:6379"} | .metadata.finalizers = ["ray.io/cleanup"]'
    kubectl delete raycluster lab --wait=false
    stored raycluster/lab ray_cleanup | as_kuberay --warnings-as-errors
    wait_for has_count pods 1
    assert_stored pods '.items[0] | [place("download"), (.spec.volumes[] | select(.name == "disk"))]' \
        '[["redis-cleanup", null, null], {name: "disk", emptyDir: {}}]'
    has_count pvc 0
    edit raycluster/lab '.metadata.finalizers = null'
    wait_for has_count pods 0
}

@test "without the overlay, these kinds are left alone" {
    register_webhooks
    wait_for submit rayjob large '.spec.rayClusterSpec.workerGroupSpecs[0].replicas = 9'
    assert_stored rayjob/large '[plan, .spec.submitterPodTemplate]' '[null, null]'
}
