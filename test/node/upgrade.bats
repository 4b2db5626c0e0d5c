#!/usr/bin/env bats
# From the manifests of release 1 to today's, and from there to Helm, as docs/install.md says, while
# jobs run and more are submitted. Without that release's image, which takes its commit to build,
# today's stands in. The tests build on each other.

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
    kubectl get trainingpolicy/platform job/{train,running,queued} pvc/disk-{train,running}-{0,1} -o json |
        jq -c '.items[] | [.metadata.uid, .metadata.annotations["trainhook.io/plan"], select(.kind == "TrainingPolicy").spec]'
}

# submit_as NAME FILTER: the tutorial's job, changed by jq.
submit_as() {
    kubectl create --dry-run=client -f examples/tutorial/job.yaml -o json |
        jq ".metadata.name = \"$1\" | $2" | kubectl create -f -
}

pod_of() { kubectl get pods -l "job-name=$1,batch.kubernetes.io/job-completion-index=$2" -o name; }
is_training() { kubectl exec "$(pod_of "$@")" -c train -- true; }

# Each Pod's claim, and what it printed.
results_of() {
    local pod
    for pod in "$(pod_of "$1" 0)" "$(pod_of "$1" 1)"; do
        echo "$(kubectl get "$pod" -o 'jsonpath={..claimName}') $(kubectl logs "$pod" -c train)"
    done
}

setup_file() {
    if [[ -e $ARCHIVES/release-1.tar ]]; then
        ctr images import "$ARCHIVES/release-1.tar"
    else
        also_known_as trainhook:dev
    fi
    kubectl apply -k test/releases/1/manifests
    kubectl rollout status -n "$HOME_NAMESPACE" deployment/trainhook --timeout 3m
    kubectl apply -f examples/tutorial/policy.yaml
    wait_for is_policed
    kubectl create -f examples/tutorial/job.yaml
    submit_as queued '.spec.suspend = true'
    # shellcheck disable=SC2016
    submit_as running '.spec.template.spec |= (.terminationGracePeriodSeconds = 1 |
        .containers[0].command |= ["sh", "-c", "until rm /disk/go 2>&-; do sleep 1; done; exec \"$@\"", "sh"] + .)'
    kubectl wait --for=condition=Complete job/train --timeout 3m
    wait_for is_training running 0
    wait_for is_training running 1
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

upgrade_from_release_1() {
    run_documented "trainhook.io/none"
    replacing_replicas run_documented "kubectl apply -k manifests"
    run_documented "objectSelector: null"
}

@test "applying today's manifests upgrades it in place" {
    without_loss upgrade_from_release_1
    assert_json "$(kubectl get validatingwebhookconfiguration trainhook -o json)" '[.webhooks[].objectSelector] | unique' '[{}]'
    kubectl diff -k manifests
    kubectl wait --for=condition=Ready trainingpolicy/platform
}

@test "a job that ran through it finishes, and a Pod that is replaced gets its rank and its disk back" {
    kubectl delete "$(pod_of running 1)"
    wait_for is_training running 1
    for index in 0 1; do kubectl exec "$(pod_of running "$index")" -c train -- sh -c ': >/disk/go'; done
    kubectl wait --for=condition=Complete job/running --timeout 3m
    assert_equal "$(results_of running)" "disk-running-0 run 1: shard 0 of 2 over eth1
disk-running-1 run 2: shard 1 of 2 over eth1"
}

@test "a job that waited through it gets its first Pods, with their ranks and disks" {
    kubectl patch job queued -p '{"spec": {"suspend": false}}' --warnings-as-errors
    kubectl wait --for=condition=Complete job/queued --timeout 3m
    assert_equal "$(results_of queued)" "disk-queued-0 run 1: shard 0 of 2 over eth1
disk-queued-1 run 1: shard 1 of 2 over eth1"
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
