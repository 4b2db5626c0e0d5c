#!/usr/bin/env bats
# TrainJobs through the API server. test/upstream links to this file under the name of each older
# Trainer release, and it then runs with that release's CRDs and dialect.
# shellcheck disable=SC2016

load ../e2e/lib
load ../e2e/jobs
load ../e2e/trainjob

ADMIT='native("kueue.x-k8s.io/manager"; "node";
    {nodeSelector: {flavor: "spot"}, tolerations: [{key: "from-queue", operator: "Exists"}]})'

@test "two entries that give one variable different values are refused, naming both; equal values pass" {
    two() {
        echo 'def entry($value): {initContainers: [{name: "prepare", env: variables({MODE: $value})}]};
            native("example.com/a"; "node"; entry("fast")) | native("example.com/b"; "node"; entry("'"$1"'"))'
    }
    run train two "$(two slow)"
    assert_refused MODE '"fast"' '"slow"'
    [[ $output == *example.com/a*example.com/b* || $output == *'[0]'*'[1]'* ]]
    train two "$(two fast)"
}

@test "a native entry and the annotation that disagree are refused" {
    run train both 'native("example.com/a"; "node"; {nodeSelector: {pool: "a100"}}) |
        overrides([{targetJobs: ["node"], nodeSelector: {pool: "h100"}}])'
    assert_refused pool a100 h100 pod-spec-overrides
}

@test "spec.trainer.env beats an override, and an enforced value refuses a different one" {
    run train clash '.spec.trainer.env = variables({NCCL_SOCKET_IFNAME: "ib0"})'
    assert_refused NCCL_SOCKET_IFNAME spec.trainer '"ib0"' '"eth1"' platform
    train wins '.spec.trainer.env = variables({EPOCHS: "9"}) |
        overrides([{containers: [{env: variables({EPOCHS: "1", SEED: "7"})}]}])'
    start wins 2
    assert_stored pods '[.items[].spec.containers[0] | env_values | [.EPOCHS, .SEED]] | unique' '[["9", "7"]]'
}

@test "a missing runtime, an unknown job or container and a mount with no volume are refused with the names that exist" {
    run train wrong '.spec.runtimeRef.name = "absent"'
    assert_refused absent small torch-with-dataset
    run train wrong 'native("example.com/a"; "nod"; {nodeSelector: {pool: "a100"}})'
    assert_refused '"nod"' node
    run train wrong 'native("example.com/a"; "node"; {initContainers: [{name: "perpare", env: variables({A: "b"})}]})'
    assert_refused perpare prepare
    run train wrong 'native("example.com/a"; "node";
        {containers: [{name: "node", volumeMounts: [{name: "wrok", mountPath: "/mnt"}]}]})'
    assert_refused wrok work
}

@test "a native claim over the runtime's emptyDir is refused: Trainer would keep both sources" {
    run train sources 'native("example.com/a"; "node"; {volumes: [{name: "work", persistentVolumeClaim: {claimName: "mine"}}]})'
    assert_refused work emptyDir persistentVolumeClaim
}

@test "the trainer's resources go whole into resourcesPerNode, and survive apply, replace and respelling" {
    small_runtime '.kind = "TrainingRuntime" | .spec.template.spec.replicatedJobs[0].template.spec.template.spec
        .containers[0].resources.limits.memory = "8Gi"' | kubectl create -f -
    use_policy '{defaults: [{containers: [{resources: {requests: {cpu: 1}}}]}]}'
    job trainjob run '.spec.runtimeRef = {kind: "TrainingRuntime", name: "small"} |
        overrides([{containers: [{resources: {limits: {"nvidia.com/gpu": 8}}}]}])' >"$WORK/trainjob.json"
    for command in apply apply 'apply --server-side' replace; do
        # shellcheck disable=SC2086
        kubectl $command --warnings-as-errors -f "$WORK/trainjob.json"
        assert_stored trainjob/run .spec.trainer.resourcesPerNode \
            '{limits: {memory: "8Gi", "nvidia.com/gpu": 8}, requests: {cpu: 1}}'
    done
    # Kueue's updates respell them.
    change run '.spec.trainer.resourcesPerNode |= map_values(map_values(tostring)) | suspended = true'
    assert_stored trainjob/run '[suspended, .spec.trainer.resourcesPerNode.requests]' '[true, {cpu: 1}]'
}

@test "a policy's env reaches the node container, and its init container knows its rank and count" {
    train run .
    restart_trainhook
    start run 2
    assert_stored pods '[.items[].spec.containers[0] | env_values | [.NCCL_DEBUG, .NCCL_SOCKET_IFNAME]] | unique' \
        '[["WARN", "eth1"]]'
    assert_stored pods '[.items[] | [.spec.initContainers[].name]] | unique' '[["prepare", "fetch"]]'
    assert_stored pods '[.items[] | place("fetch", "prepare")]' '[(0, 0, 1, 1) | ["node", "\(.)", "2"]]'
    assert_stored pods '[.items[] | init("fetch") | env_values.PET_NNODES]' '["2", "2"]'
    assert_stored jobset/run '[plan, (templates.spec.initContainers | length)]' '[null, 1]'
}

@test "a default envFrom entry goes ahead of the runtime's, so its keys lose" {
    small_runtime '.kind = "TrainingRuntime" | .spec.template.spec.replicatedJobs[0].template.spec.template.spec
        .containers[0].envFrom = [{secretRef: {name: "runtime"}}]' | kubectl create -f -
    use_policy '{defaults: [{containers: [{envFrom: [{secretRef: {name: default}}]}]}]}'
    train run '.spec.runtimeRef.kind = "TrainingRuntime" |
        overrides([{containers: [{envFrom: [{secretRef: {name: "override"}}]}]}])'
    change run '.metadata.labels.edited = "yes"'
    start run 2
    assert_stored pods '[.items[].spec.containers[0].envFrom] | unique' \
        '[[{secretRef: {name: ("default", "runtime", "override")}}]]'
}

@test "a namespaced TrainingRuntime is read from the job's namespace" {
    small_runtime '.kind = "TrainingRuntime" | .metadata.name = "ours"' | kubectl create -f -
    train run '.spec.runtimeRef = {kind: "TrainingRuntime", name: "ours"}'
    run train run '.spec.runtimeRef = {kind: "TrainingRuntime", name: "ours"}' -n default
    assert_refused ours
}

@test "tolerations from the runtime, the user, a policy and a later entry like Kueue's are all on the Pod" {
    train run 'suspended = true | native("example.com/me"; "node"; {tolerations: [{key: "from-user", operator: "Exists"}]})'
    change run "$ADMIT"
    change run 'suspended = false'
    start run 2
    assert_stored pods '[.items[].spec | [.nodeSelector, ([.tolerations[].key | select(startswith("from-"))] | sort)]] | unique' \
        '[[{flavor: "spot"}, ["from-policy", "from-queue", "from-runtime", "from-user"]]]'
}

@test "suspend, an entry like Kueue's added and emptied, resume and applying again all pass" {
    job trainjob run "$DIALECT"' .spec.runtimeRef.name = "small" | claims([claim("own")]) |
        overrides([{nodeSelector: {pool: "a100"}}])' >"$WORK/trainjob.json"
    kubectl apply -f "$WORK/trainjob.json"
    plan=$(stored trainjob/run plan)
    use_policy '{enforced: [{nodeSelector: {pool: newer}}]}'
    for step in 'suspended = true' "$ADMIT" 'suspended = false' 'suspended = true' release 'suspended = false'; do
        change run "$step"
    done
    before=$(stored trainjob/run .spec)
    kubectl apply -f "$WORK/trainjob.json"
    kubectl apply --server-side -f "$WORK/trainjob.json"
    assert_stored trainjob/run '[.spec, plan]' "[$before, $plan]"
    kubectl replace -f "$WORK/trainjob.json"
    assert_stored trainjob/run plan "$plan"
}

@test "an update that gives a resolved value another one is refused" {
    train run 'suspended = true | overrides([{nodeSelector: {pool: "a100"}}])'
    run change run 'native("example.com/me"; "node"; {nodeSelector: {pool: "h100"}})'
    assert_refused pool a100 h100
}

@test "an entry that only places can be removed from ahead of one that mounts" {
    train run 'suspended = true | native("example.com/place"; "node"; {nodeSelector: {pool: "a100"}}) |
        native("example.com/mount"; "node"; {containers: [{name: "node", volumeMounts: [{name: "work", mountPath: "/work"}]}]})'
    change run 'entries |= .[1:]'
    start run 2
    assert_stored pods '[.items[].spec | [.nodeSelector, .containers[0].volumeMounts[0].mountPath]] | unique' \
        '[[null, "/work"]]'
}

@test "placement is written as a runtimePatches entry where the CRD has that field" {
    train run 'overrides([{nodeSelector: {pool: "a100"}}])' --warnings-as-errors
    expected='[{pool: "a100"}]'
    [[ $CRDS == trainer ]] || expected='[]'
    assert_stored trainjob/run '[.spec.runtimePatches[]? | select(.manager == "trainhook.io/webhook") |
        .trainingRuntimeSpec.template.spec.replicatedJobs[].template.spec.template.spec.nodeSelector]' "$expected"
}

@test "a priority class and a service account get what the API server derives from them" {
    kubectl create priorityclass urgent --value 1000
    kubectl create serviceaccount trainer
    train run 'overrides([{priorityClassName: "urgent", serviceAccountName: "trainer"}])'
    start run 2
    assert_stored pods '[.items[].spec | [.priority, .serviceAccountName]] | unique' '[[1000, "trainer"]]'
}

@test "one Job claim is writable in the dataset initializer and read-only in the trainers" {
    kubectl create -f examples/trainjobs/shared-dataset.yaml
    start alpaca 3
    assert_stored pods '[.items[] | [claim_at("/workspace/dataset"),
        (.spec.containers[0] | .name, (.volumeMounts[] | select(.name == "dataset").readOnly))]]' \
        '[["dataset-alpaca", "dataset-initializer", null], (1, 2 | ["dataset-alpaca", "node", true])]'
    assert_stored pvc '[.items[].metadata.ownerReferences[].kind]' '["TrainJob"]'
    kubectl delete trainjob alpaca
    wait_for has_count pvc 0
}

@test "rank-env and the shorthands reach a TrainJob's Pods" {
    train run 'annotate("rank-env"; "node") | annotate("pip-packages"; "numpy") | annotate("mounts"; "datasets:/data:ro")'
    start run 2
    assert_stored pods '[.items[] | [(.spec.containers[0] | env_values.RANK), place("fetch")[1],
        claim_at("/data"), init("trainhook-pip").image]]' \
        '[("0", "1") | [., null, "datasets", "registry.example.com/torch:2.5"]]'
}

@test "a native entry may mount a volume that only trainhook adds" {
    train run 'overrides([{volumes: [{name: "extra", emptyDir: {}}]}]) | native("example.com/me"; "node";
        {containers: [{name: "node", volumeMounts: [{name: "extra", mountPath: "/extra"}]}]})'
    start run 2
    assert_stored pods '[.items[].spec.volumes[] | select(.name == "extra")] | unique' '[{name: "extra", emptyDir: {}}]'
}

@test "each node gets a Replica claim" {
    train run 'claims([claim("own")])'
    start run 2
    assert_stored pods '[.items[] | claim_at("/own")]' '["own-run-node-0-0", "own-run-node-0-1"]'
}

@test "a TrainJob's JobSet is refused from anyone but Trainer" {
    train run .
    stored trainjob/run "trainer_jobset($(stored clustertrainingruntime/small))" >"$WORK/jobset.json"
    let_alice_submit "$NAMESPACE"
    run as_alice kubectl create -f "$WORK/jobset.json"
    assert_refused alice --controller-users
}

@test "the example policies accept the example TrainJobs" {
    restart_trainhook --policies examples/policies
    kubectl create --warnings-as-errors -f examples/trainjobs/overrides.yaml -f examples/trainjobs/shared-dataset.yaml
    start llama 2
    assert_stored pods '[.items[] | [.spec.nodeSelector.pool, (init("fetch") | env_values.RANK)]]' \
        '[["h100", "0"], ["h100", "1"]]'
}

@test "the Job of a role with Replica claims waits for a Pod's end before it replaces it" {
    train own 'claims([claim("d")])'
    train shared 'claims([shared_claim("d")])'
    run_trainjob own
    run_trainjob shared
    assert_stored jobs '[.items[].spec.podReplacementPolicy]' '["Failed", "TerminatingOrFailed"]'
}
