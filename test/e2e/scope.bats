#!/usr/bin/env bats
# What the chart's namespaceSelector, kinds and jobs send to trainhook, and what they spare in an outage.

load lib
load jobs
load chart

PLAIN_JOB='del(.spec.completionMode)'
ASKS='annotate("rank-env"; "download")'
ACCOUNT=system:serviceaccount:trainhook-system:trainhook

setup_file() {
    start_cluster training-operator jobset trainer
    use_tools helm
    start_controller_manager
    kubectl create -f examples/trainjobs/runtimes.yaml
    trainhook_kubeconfig
}

setup() { use_new_namespace; }

# verdict KIND [FILTER]
verdict() {
    local stored
    if stored=$(submit "$1" tried "${2:-.}" --dry-run=server -o json 2>&1); then
        [[ $stored == *trainhook.io/plan* ]] && echo handled || echo untouched
    else
        [[ $stored == *"failed calling webhook"* ]] && echo blocked || echo "$stored"
    fi
}

# For a plain Job, an Indexed one, and a plain one with an annotation.
job_verdicts() { echo "$(verdict job "$PLAIN_JOB") $(verdict job) $(verdict job "$PLAIN_JOB | $ASKS")"; }

may_read() { kubectl auth can-i get "$1" --as "$ACCOUNT"; }

@test "a namespace that is not selected is untouched, even while trainhook is down" {
    deploy --set-json 'namespaceSelector={"matchLabels": {"on": "yes"},
        "matchExpressions": [{"key": "frozen", "operator": "DoesNotExist"}]}'
    assert_equal "$(verdict pytorchjob) $(verdict job "$ASKS")" "untouched untouched"
    kubectl label namespace "$NAMESPACE" on=yes
    is_handled() { assert_equal "$(verdict pytorchjob)" handled; }
    wait_for is_handled
    stop_trainhook
    assert_equal "$(verdict pytorchjob) $(verdict job)" "blocked blocked"

    kubectl label namespace "$NAMESPACE" frozen=yes
    wait_for submit jobset spared
    run_jobset spared
    wait_for has_count pods 4
    assert_equal "$(verdict pytorchjob) $(verdict job) $(verdict trainjob)" "untouched untouched untouched"
}

@test "kube-system and its own namespace are not sent, even if they are selected" {
    deploy -n "$NAMESPACE" --set-json 'namespaceSelector.matchExpressions=[{"key": "none", "operator": "DoesNotExist"}]'
    stop_trainhook
    assert_equal "$(verdict job) $(verdict job '.metadata.namespace = "kube-system"') $(verdict job '.metadata.namespace = "default"')" \
        "untouched untouched blocked"
}

@test "under jobs: annotated, a plain Indexed Job and its Pods are untouched, even while trainhook is down" {
    deploy --set jobs=annotated
    assert_equal "$(job_verdicts)" "untouched untouched handled"
    assert_equal "$(verdict pytorchjob)" handled
    stop_trainhook
    assert_equal "$(job_verdicts)" "untouched untouched blocked"
    submit job plain
    wait_for has_count pods 3
    kubectl label job plain edited=yes
}

@test "under jobs: indexed, an Indexed Job counts too, and keeps its rules after a change to annotated" {
    deploy
    assert_equal "$(job_verdicts)" "untouched handled handled"
    submit job earlier
    deploy --set jobs=annotated
    run edit job/earlier '.spec += {completions: 100, parallelism: 100}'
    assert_refused maxPods
}

@test "under jobs: all, every Job is policed, a CronJob's too, and gets its Pods" {
    deploy --set jobs=all
    assert_equal "$(job_verdicts)" "handled handled handled"
    kubectl create cronjob nightly --schedule '0 3 * * *' --image example.com/x
    kubectl create job --from cronjob/nightly tonight
    wait_for has_count pods 1
    assert_stored pods '.items[0].spec.containers[0] | env_values.NCCL_SOCKET_IFNAME' '"eth1"'
}

@test "--jobs decides where the webhooks send more than it counts" {
    deploy --set jobs=all --set 'extraArgs={--jobs=annotated}'
    assert_equal "$(job_verdicts)" "untouched untouched handled"
}

@test "a kind that is not chosen is neither sent nor readable" {
    deploy --set 'kinds={PyTorchJob}'
    assert_equal "$(verdict pytorchjob) $(verdict tfjob) $(verdict job "$ASKS")" "handled untouched untouched"
    may_read pytorchjobs
    for resource in tfjobs jobs jobsets trainjobs clustertrainingruntimes; do wait_for fails may_read "$resource"; done
    stop_trainhook
    assert_equal "$(verdict pytorchjob) $(verdict tfjob) $(verdict jobset)" "blocked untouched untouched"
}

@test "with only JobSet, its Pods get ranks and claims, and a TrainJob's are left alone" {
    deploy --set 'kinds={JobSet}'
    wait_for may_read jobs
    submit jobset chosen 'claims([claim("own")])'
    run_jobset chosen
    wait_for has_count pods 4
    assert_stored pods '[.items[] | place("download")[1]] | sort' '["0", "1", "2", "3"]'
    has_count pvc 4
    submit trainjob other
    run_trainjob other
    wait_for has_count pods 6
}

@test "with only TrainJob, its Pods get their values, and a JobSet's are left alone" {
    deploy --set 'kinds={TrainJob}'
    wait_for may_read trainjobs
    submit trainjob chosen 'claims([claim("own")])'
    run_trainjob chosen
    wait_for has_count pods 2
    has_count pvc 2
    assert_stored job/chosen-node-0 .spec.podReplacementPolicy '"Failed"'
    submit jobset other
    run_jobset other
    wait_for has_count pods 6
    assert_stored pods '[.items[].spec.containers[0] | env_values.NCCL_SOCKET_IFNAME]' '["eth1", "eth1", null, null, null, null]'
}

@test "a plan cannot be forged on a kind that is read but not chosen" {
    local forged
    forged=$(job job forged 'claims([claim("own") | .spec.resources.requests.storage = "9Ti"])' |
        trainhook render -f - -o json | jq 'del(.metadata.annotations["trainhook.io/volume-claim-templates"])')
    assert_contains "$forged" 9Ti
    deploy --set 'kinds={TrainJob}'
    run kubectl create -f - <<<"$forged"
    assert_refused plans.trainhook.io 'stands for the claim template "own"'

    submit job later
    edit job/later ".metadata.annotations = $(jq .metadata.annotations <<<"$forged")"
    assert_stored job/later plan null
}
