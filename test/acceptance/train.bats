#!/usr/bin/env bats
# Installs trainhook with Helm on the cluster of $ACCEPTANCE_KUBECONFIG, trains a job through it, and
# removes it again. Only a namespace that it makes is sent to trainhook. docs/install.md has the
# variables. The tests build on each other.

bats_require_minimum_version 1.5.0
# shellcheck source=../../scripts/lib/common.sh
source "$BATS_TEST_DIRNAME/../../scripts/lib/common.sh"
load ../lib/assertions
load ../lib/stream

export WORK=$BATS_FILE_TMPDIR KUBECONFIG=${ACCEPTANCE_KUBECONFIG:-/dev/null} WAIT_SECONDS=180
# Helm must talk to the cluster that kubectl does.
unset "${!HELM_KUBE@}"
PLATFORM=trainhook-acceptance TEAM=trainhook-acceptance-team
CRDS=(clustertrainingpolicies.trainhook.io trainingpolicies.trainhook.io)

# The sum of all shards, 1 to 300.
SUM=45150

setup_file() {
    local found
    [[ ${ACCEPTANCE_KUBECONFIG:-} ]] || complain "Set ACCEPTANCE_KUBECONFIG to the kubeconfig of the cluster to test."
    found=$(kubectl get --ignore-not-found -o name mutatingwebhookconfiguration/trainhook \
        "${CRDS[@]/#/crd/}" "namespace/$TEAM")
    [[ -z $found ]] || complain "These tests need a cluster without trainhook, and this one has:" "$found"
    # It may have been made beforehand, to hold a pull secret.
    kubectl get namespace "$PLATFORM" &>/dev/null || touch "$WORK/platform-is-ours"
    touch "$WORK/begun"
    kubectl create namespace "$TEAM"
    kubectl label namespace "$TEAM" pod-security.kubernetes.io/enforce=restricted
}

teardown_file() {
    [[ -e $WORK/begun ]] || return 0
    kill_processes
    release uninstall --ignore-not-found
    kubectl delete crd "${CRDS[@]}" --ignore-not-found
    kubectl delete secret -n "$PLATFORM" trainhook-tls --ignore-not-found
    kubectl delete namespace "$TEAM" --timeout 5m
    [[ ! -e $WORK/platform-is-ours ]] || kubectl delete namespace "$PLATFORM" --ignore-not-found --timeout 5m
}

setup() { [[ ! -e $WORK/failed ]] || complain "not tried, since an earlier test failed"; }

teardown() {
    [[ ${BATS_TEST_COMPLETED:-} || -e $WORK/failed ]] && return
    touch "$WORK/failed"
    kubectl get pods,events -n "$PLATFORM"
    team get pods,pvc
    team get events | grep -v stream- | tail -n 30
}

release() { helm "$1" acceptance --namespace "$PLATFORM" "${@:2}"; }
team() { kubectl -n "$TEAM" "$@"; }

deploy() {
    release upgrade "$ROOT/manifests/chart" --install --create-namespace --wait \
        --values "${ACCEPTANCE_VALUES:-/dev/null}" --set 'kinds={Job}' --set jobs=indexed \
        --set-json "namespaceSelector={\"matchLabels\": {\"kubernetes.io/metadata.name\": \"$TEAM\"}}" "$@"
}

# for_this_cluster FILE
for_this_cluster() {
    sed -e "s|busybox:1.35|${ACCEPTANCE_BUSYBOX:-&}|" \
        -e "${ACCEPTANCE_STORAGE_CLASS:+s|^\( *\)accessModes:|\1storageClassName: $ACCEPTANCE_STORAGE_CLASS\n&|}" \
        "$BATS_TEST_DIRNAME/$1"
}

submit() { for_this_cluster job.yaml | team create -f - "$@"; }
is_policed() { submit --dry-run=server -o yaml | grep PLATFORM; }
order() { team exec dataset -- sh -c "echo $1 >/data/next && mv /data/next /data/order"; }
claims() { team get pvc -o json | jq -c '.items | map([.metadata.name, .metadata.uid, .status.phase])'; }
pod_of() { team get pods -l "job-name=train,batch.kubernetes.io/job-completion-index=$1" -o name; }

# log_is RANK CONTAINER LINE...
log_is() { assert_equal "$(team logs "$(pod_of "$1")" -c "$2")" "$(printf '%s\n' "${@:3}")"; }

starting() { echo "rank $1 of 3, user 1000, policed: starting after step $2"; }
step() { echo "step $1: weight $((SUM * $1 * ($1 + 1) / 2))"; }

finish() {
    order stop
    team wait --for=condition=Complete job/train --timeout 5m
}

@test "installed by Helm under another name and into another namespace, it becomes ready" {
    deploy
    assert_json "$(kubectl get deployment -n "$PLATFORM" trainhook -o json)" '.spec.replicas - .status.readyReplicas' 0
    kubectl apply -f "$BATS_TEST_DIRNAME/policy.yaml"
    wait_for is_policed
}

@test "a job that breaks a rule is refused at submit" {
    run team create -f <(for_this_cluster job.yaml | sed 's/: 3$/: 4/')
    assert_refused "up to 4 Pods" "ClusterTrainingPolicy acceptance (maxPods) allows 3"
}

@test "each Pod's init container fetches the shard of its own rank" {
    local rank
    wait_for team get serviceaccount default
    for_this_cluster dataset.yaml | team create -f -
    team wait --for=condition=Ready pod/dataset --timeout 5m
    submit
    for rank in 0 1 2; do
        wait_for log_is "$rank" fetch "fetched shard-$rank, from $((rank * 100 + 1))"
    done
    claims >"$WORK/claims"
    assert_json "$(claims)" 'map("\(.[0]) \(.[2])")' '[range(3) | "disk-train-\(.) Bound"]'
}

@test "the ranks find each other and combine their shards" {
    local rank
    order 2
    for rank in 0 1 2; do
        wait_for log_is "$rank" train "$(starting "$rank" 0)" "$(step 1)" "$(step 2)"
    done
}

@test "a deleted Pod resumes from its own disk, and the job ends with the right result" {
    team delete "$(pod_of 1)"
    order 3
    wait_for log_is 1 train "$(starting 1 2)" "$(step 3)"
    log_is 1 fetch "shard-1 is on my disk already, from 101"
    wait_for log_is 0 train "$(starting 0 0)" "$(step 1)" "$(step 2)" "$(step 3)"
    wait_for log_is 2 train "$(starting 2 0)" "$(step 1)" "$(step 2)" "$(step 3)"
    finish
}

@test "a resubmitted job takes up the retained disks" {
    local rank
    team delete job train --cascade=foreground
    order 4
    submit
    for rank in 0 1 2; do
        wait_for log_is "$rank" train "$(starting "$rank" 3)" "$(step 4)"
        log_is "$rank" fetch "shard-$rank is on my disk already, from $((rank * 100 + 1))"
    done
    finish
    assert_equal "$(claims)" "$(<"$WORK/claims")"
}

@test "helm upgrade replaces every replica under a stream of submits, and loses none" {
    local before
    before=$(replicas_in "$PLATFORM")
    start_stream "$TEAM"
    deploy --set-string podAnnotations.round=2
    wait_for all_replaced "$PLATFORM" "$before"
    assert_stream_lost_none "$TEAM" PLATFORM
}

@test "helm uninstall leaves the claims and the policies, and nothing in a job's way" {
    release uninstall --wait
    assert_equal "$(kubectl get -A --ignore-not-found -o name -l app.kubernetes.io/name=trainhook \
        mutatingwebhookconfigurations,validatingwebhookconfigurations,clusterroles,clusterrolebindings,priorityclasses,deployments,services)" ""
    assert_equal "$(claims)" "$(<"$WORK/claims")"
    kubectl get clustertrainingpolicy acceptance
    team delete job train
    wait_for submit --dry-run=server
    run ! is_policed
}
