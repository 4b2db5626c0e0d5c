#!/usr/bin/env bats
# Creating jobs through the API server: what is stored, what is refused, and the ranks of the Pods.
# shellcheck disable=SC2016

load lib
load jobs

setup_file() {
    start_cluster training-operator jobset
    start_controller_manager
    start_trainhook
    register_webhooks
}

setup() {
    use_new_namespace
    restart_trainhook --policies examples/policies
}

assert_merges() {
    submit "$1" merged "${2:-.}"' | overrides([{nodeSelector: {pool: "a100"}}])'
    assert_stored "$1/merged" '[templates | {
        managed: .metadata.labels["trainhook.io/managed"], pool: .spec.nodeSelector.pool,
        env: (.spec.containers[0] | env_values)}] | unique' \
        '[{managed: "true", pool: "a100", env: {NCCL_DEBUG: "WARN", NCCL_SOCKET_IFNAME: "eth1"}}]'
    assert_stored "$1/merged" 'plan | fromjson | type' '"object"'
}

@test "every kind comes back with its overrides and the policies merged into every role" {
    for kind in pytorchjob xgboostjob tfjob jaxjob paddlejob mpijob jobset job; do
        assert_merges "$kind"
    done
}

@test "a job's override beats a default, in the roles that it targets" {
    kubectl create -f examples/jobs/pytorch.yaml
    assert_stored pytorchjob/resnet 'roles | map_values(.template.spec |
        [(.containers[0] | env_values.NCCL_DEBUG), .nodeSelector.pool, .initContainers[0].name])' \
        '{Master: ["WARN", null, null], Worker: ["INFO", "a100", "fetch"]}'
}

@test "a conflict with an enforced value is refused, naming the field, both values and both sources" {
    run submit pytorchjob clash \
        'roles.Worker.template.spec.containers[0].env = variables({NCCL_SOCKET_IFNAME: "ib0"})'
    assert_refused "Worker: containers[pytorch].env[NCCL_SOCKET_IFNAME]: the job's template sets \"ib0\", but ClusterTrainingPolicy gpu-platform (enforced[0]) requires \"eth1\""
    has_count pytorchjobs 0
}

@test "a misspelt annotation, field or role is refused with the right name" {
    run submit pytorchjob typo 'annotate("pod-spec-override"; "[]")'
    assert_refused trainhook.io/pod-spec-override '"pod-spec-overrides"'
    run submit pytorchjob typo 'overrides([{nodeSelecter: {pool: "a100"}}])'
    assert_refused nodeSelecter nodeSelector
    run submit pytorchjob typo 'overrides([{targetJobs: ["Wroker"], nodeSelector: {pool: "a100"}}])'
    assert_refused Wroker Master Worker
}

@test "a job with generateName gets the policies of the request's namespace" {
    use_policy "{match: {namespaces: [$NAMESPACE]}, defaults: [{nodeSelector: {pool: mine}}]}"
    submit pytorchjob unused '.metadata = {generateName: "run-"}'
    assert_stored pytorchjobs '[.items[] | templates.spec.nodeSelector.pool]' '["mine", "mine"]'
}

@test "namespaceSelector follows the namespace's labels" {
    use_policy '{match: {namespaceSelector: {matchLabels: {tier: gpu}}},
        defaults: [{nodeSelector: {pool: gpu}}]}'
    submit job plain
    assert_stored job/plain .spec.template.spec.nodeSelector null

    create_namespace gpu-team tier=gpu
    output=$(submit job selected . -n gpu-team -o json)
    assert_json "$output" .spec.template.spec.nodeSelector '{pool: "gpu"}'
}

@test "a TrainingPolicy reaches only its own namespace" {
    use_policies <<EOF
apiVersion: trainhook.io/v1alpha1
kind: TrainingPolicy
metadata: {name: team, namespace: $NAMESPACE}
spec: {defaults: [{nodeSelector: {pool: ours}}]}
EOF
    assert_json "$(submit job here . -o json)" .spec.template.spec.nodeSelector '{pool: "ours"}'
    assert_json "$(submit job there . -n default --dry-run=server -o json)" \
        '.spec.template | [.metadata.labels["trainhook.io/managed"], .spec.nodeSelector]' '["true", null]'
}

@test "a Job is a training job only if it is Indexed or carries an annotation" {
    submit job plain 'del(.spec.completionMode)'
    assert_stored job/plain '[plan, .spec.template.spec.containers[0].env]' '[null, null]'
    submit job annotated 'del(.spec.completionMode) | annotate("rank-env"; "download")'
    assert_stored job/annotated '.spec.template.spec.containers[0] | env_values.NCCL_DEBUG' '"WARN"'
}

@test "/validate refuses a job from which a later webhook took an enforced value" {
    output=$(submit pytorchjob tampered . --dry-run=server -o json)
    assert_json "$(review_of <<<"$output" | post_review validate)" .response.allowed true
    output=$(query 'del(roles.Worker.template.spec.containers[0].env)' <<<"$output" |
        review_of | post_review validate)
    assert_json "$output" .response.allowed false
    assert_contains "$output" NCCL_SOCKET_IFNAME gpu-platform
}

@test "an XGBoostJob's init containers get RANK 0 to 3 and WORLD_SIZE 4, ahead of SHARD" {
    submit xgboostjob shards
    run_operator xgboostjob/shards
    assert_stored pods '[.items[] | init("download") | env_values | [.RANK, .WORLD_SIZE, .SHARD]]' \
        '[range(4) | ["\(.)", "4", "part-$(RANK)"]]'
    assert_stored pods '[.items[] | place("download")]' \
        '[["master", "0", "4"], (range(1; 4) | ["worker", "\(.)", "4"])]'
    assert_stored pods '[.items[] | init("download").env | map(.name) |
        index(["RANK"]) < index(["SHARD"])] | unique' '[true]'
}

@test "an Indexed Job's Pods get their ranks" {
    submit job ranked
    wait_for has_count pods 3
    assert_stored pods '[.items[] | place("download")]' '[range(3) | ["job", "\(.)", "3"]]'
    assert_stored pods '[.items[] | init("download") | env_values | [.RANK, .WORLD_SIZE]]' \
        '[range(3) | ["\(.)", "3"]]'
}

@test "a JobSet's Pods are ranked across its Jobs, in the containers that rank-env names" {
    kubectl create -f examples/jobs/jobset.yaml
    run_jobset sweep
    wait_for has_count pods 4
    assert_stored pods '[.items[] | place("fetch")]' '[range(4) | ["workers", "\(.)", "4"]]'
    assert_stored pods '[.items[].spec.containers[0] | env_values.RANK]' '["0", "1", "2", "3"]'
}

@test "a TFJob with dynamic workers, whose Pods do not tell the count, gets it from the live job" {
    submit tfjob dynamic '.spec.enableDynamicWorker = true'
    output=$(stored tfjob/dynamic 'operator_pod("Worker"; 1) | .spec.containers[0].env = variables({TF_CONFIG:
        ({cluster: {worker: {"1": "dynamic-worker-1:2222"}}, task: {type: "worker", index: 1}} | tojson)})' |
        as_operator -o json | query 'place("download")')
    assert_json "$output" . '["worker", "2", "3"]'
}

@test "rank-env: none gives no container the variables, and one that a container sets stays" {
    submit pytorchjob none 'annotate("rank-env"; "none")'
    output=$(stored pytorchjob/none 'operator_pod("Worker"; 0)' | as_operator -o json)
    assert_json "$output" '[.spec.initContainers[0].env[].name]' '["SHARD"]'

    submit pytorchjob own 'templates.spec.initContainers[0].env += variables({WORLD_SIZE: "1"})'
    output=$(stored pytorchjob/own 'operator_pod("Worker"; 0)' | as_operator -o json)
    assert_json "$output" '[.spec.initContainers[0].env[] | select(.name == "WORLD_SIZE").value]' '["1"]'
}

@test "a Job deleted and created again under its name has its new count" {
    submit job again
    wait_for has_count pods 3
    kubectl delete job again --cascade=foreground
    submit job again '.spec += {completions: 2, parallelism: 2}'
    wait_for has_count pods 2
    assert_stored pods '[.items[] | place("download")[2]]' '["2", "2"]'
}

@test "a JobSet's Jobs pass untouched from its controller, and are refused from anyone else" {
    submit jobset parent
    use_policy '{enforced: [{nodeSelector: {pool: newer}}]}'
    run_jobset parent
    assert_stored jobs '[.items[] | [plan, .spec.template.spec.nodeSelector]]' '[[null, null], [null, null]]'

    let_alice_submit "$NAMESPACE"
    stored jobset/parent 'first(jobset_jobs) | .metadata.name = "smuggled"' >"$WORK/child.json"
    run as_alice kubectl create -f "$WORK/child.json"
    assert_refused alice --controller-users
}

@test "the audit log names the policies applied" {
    submit pytorchjob audited
    audited() {
        jq -c 'select(.objectRef.name == "audited").annotations | with_entries(select(.key |
            startswith("jobs.trainhook.io/")))' "$WORK/cluster/audit.log" | grep trainhook
    }
    wait_for audited
    assert_contains "$(audited)" gpu-platform limits
    assert_lacks "$(audited)" cost-center
}

@test "MPIJob v2beta1 is merged too, and its launcher Job passes only from its controller" {
    install_crds mpi-operator
    rm -rf "$KUBECACHEDIR"
    assert_merges mpijob '.apiVersion = "kubeflow.org/v2beta1"'
    stored mpijob/merged '{apiVersion: "batch/v1", kind: "Job", spec: {template: roles.Launcher.template},
        metadata: {name: "merged-launcher", ownerReferences: owner, annotations: {"trainhook.io/rank-env": "none"}}}' \
        >"$WORK/launcher.json"
    let_alice_submit "$NAMESPACE"
    run as_alice kubectl create -f "$WORK/launcher.json"
    assert_refused alice mpijobs/status --controller-users
    assert_json "$(create_as mpi-operator:mpi-operator -o json <"$WORK/launcher.json")" \
        '.metadata.annotations | has("trainhook.io/plan")' false
}
