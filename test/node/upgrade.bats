#!/usr/bin/env bats
# From the manifests of release 1 to today's, and from there to Helm, as docs/install.md says, while
# jobs are submitted. Today's program stands in for that release's, unless the node was given its
# image. The tests build on each other.

load lib
load ../lib/stream

export WAIT_SECONDS=180
HOME_NAMESPACE=trainhook-system

run_documented() { bash -e -c "$(doc_block docs/install.md "$1")"; }
is_policed() { kubectl create --dry-run=server -f examples/tutorial/job.yaml -o yaml | grep -A 1 'name: NCCL_SOCKET'; }

# What an upgrade in place must not make anew or change.
kept() {
    kubectl get -n "$HOME_NAMESPACE" -o json secret/trainhook-tls deployment/trainhook service/trainhook \
        mutatingwebhookconfiguration/trainhook |
        jq -c '.items[] | [.kind, .metadata.uid, .data]'
    kubectl get trainingpolicy/platform job/train pvc/disk-train-{0,1} -o json | jq -c '.items[] | [.metadata.uid, .metadata.annotations["trainhook.io/plan"]]'
}

setup_file() {
    ctr images list --quiet | grep /library/trainhook:dev || also_known_as trainhook:dev
    kubectl apply -k test/releases/1/manifests
    kubectl rollout status -n "$HOME_NAMESPACE" deployment/trainhook --timeout 3m
    kubectl apply -f examples/tutorial/policy.yaml
    wait_for is_policed
    kubectl create -f examples/tutorial/job.yaml
    kubectl wait --for=condition=Complete job/train --timeout 3m
    kept >"$WORK/kept"
}

# without_loss COMMAND...
without_loss() {
    start_stream default
    "$@"
    assert_stream_lost_none default NCCL_SOCKET_IFNAME
    kubectl delete --raw '/apis/batch/v1/namespaces/default/jobs?labelSelector=stream&propagationPolicy=Background' >/dev/null
    assert_equal "$(kept)" "$(<"$WORK/kept")"
}

# replacing_replicas COMMAND...
replacing_replicas() {
    local before
    before=$(replicas_in "$HOME_NAMESPACE")
    "$@"
    wait_for all_replaced "$HOME_NAMESPACE" "$before"
}

@test "applying today's manifests upgrades it in place" {
    without_loss replacing_replicas run_documented "kubectl apply -k manifests"
    kubectl diff -k manifests
}

@test "Helm takes it over with no restart, and what its values leave out goes" {
    local before
    before=$(replicas_in "$HOME_NAMESPACE")
    without_loss bash -e -c "$(doc_block docs/install.md "--field-manager helm") --set 'kinds={Job}'"
    assert_equal "$(replicas_in "$HOME_NAMESPACE")" "$before"
    assert_json "$(kubectl get mutatingwebhookconfiguration trainhook -o json)" \
        '[.webhooks[].name]' '["batch-jobs.trainhook.io", "job-status.trainhook.io", "pods.trainhook.io"]'
}

@test "from then on a plain helm upgrade changes and removes what kubectl had set" {
    without_loss replacing_replicas helm upgrade trainhook manifests/chart -n "$HOME_NAMESPACE" --wait \
        --set 'kinds={Job}' --set jobs=all --set resources.limits.memory=300Mi --set-json 'topologySpreadConstraints=[]'
    assert_json "$(kubectl get deployment -n "$HOME_NAMESPACE" trainhook -o json)" \
        '.spec.template.spec | [.containers[0].resources.limits.memory, .topologySpreadConstraints]' '["300Mi", null]'
    assert_json "$(kubectl get mutatingwebhookconfiguration trainhook -o json)" '.webhooks[0].matchConditions' null
}

@test "a job of before takes up its disks again" {
    kubectl delete job train --cascade=foreground
    kubectl create -f examples/tutorial/job.yaml
    kubectl wait --for=condition=Complete job/train --timeout 3m
    assert_equal "$(kubectl logs -l job-name=train -c train | grep -c 'run 2')" 2
}
