#!/usr/bin/env bats
# Features where they meet. The namespace `manager` plays a MultiKueue manager's cluster, and each
# test's own plays the worker's.
# shellcheck disable=SC2016

load lib
load jobs
load overlays

setup_file() {
    # The CRD of Trainer 2.3 lets no TrainJob change its size.
    start_cluster training-operator jobset "trainer${TRAINHOOK_UPSTREAM:+-2.1}" kuberay
    start_controller_manager
    kubectl create -f examples/trainjobs/runtimes.yaml
    create_namespace manager
    start_with_overlays ray
}

setup() { use_new_namespace; }

# assert_pods FILTER EXPECTED: the sorted results for all Pods.
assert_pods() { assert_stored pods "[.items[] | $1] | sort" "$2"; }

# --- Conditions and TrainJobs ---

BY_SIZE='{
    defaults: [
        {initContainers: [{name: fetch, image: $(main.image)}]},
        {targetJobs: [node], containers: [{resources: {limits: {memory: 1Gi}}}]},
        {when: {minPods: 3}, tolerations: [{key: wide, operator: Exists}]},
        {when: {requests: {"*/gpu": {max: 0}}}, nodeSelector: {pool: cpu}}],
    enforced: [{when: {requests: {"*/gpu": {min: 1}}}, nodeSelector: {pool: gpu},
                containers: [{env: [{name: GPUS, value: "$(job.role):$(main.limits.nvidia.com/gpu)"}]}]}],
    volumeClaimTemplates: [{metadata: {name: disk}, mountPath: /disk/$(job.role), targetJobs: [node],
                            spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}],
    rules: {maxPods: 6, constraints: [{name: budget, when: {minPods: 5}, path: "job.labels[budget]", required: true}]}}'

# trainjob NODES [FILTER]
trainjob() {
    job trainjob run '.spec += {runtimeRef: {name: "torch-with-dataset"}, trainer:
        {numNodes: '"$1"', image: "example.com/own:1", resourcesPerNode: {limits: {"nvidia.com/gpu": 4}}}} | '"${2:-.}"
}

@test "each role of a TrainJob gets what its conditions and variables come to, and its initializer is not counted" {
    use_policy "$BY_SIZE"
    trainjob 2 | kubectl create --warnings-as-errors -f -
    run_trainjob run
    wait_for has_count pods 3
    assert_pods '[.spec.nodeSelector.pool, init("fetch").image, (.spec.containers[0] | env_values.GPUS),
                  any(.spec.tolerations[]; .key == "wide"), claim_at("/disk/node")]' '[
        ["cpu", "registry.example.com/dataset-initializer:1.0", null, false],
        (range(2) | ["gpu", "example.com/own:1", "node:4", false, "disk-run-node-0-\(.)"])]'
}

# keeps_its_values VERB [KUBECTL_FLAG...]: how the manifest is sent again.
keeps_its_values() {
    local command=("$@") before nodes
    again() { trainjob "$@" | kubectl "${command[@]}" --warnings-as-errors -f -; }
    use_policy "$BY_SIZE"
    trainjob 2 | kubectl apply -f - "${@:2}"
    before=$(stored trainjob/run plan)
    use_policy '{}'
    for nodes in 4 4 2; do
        again "$nodes"
        assert_stored trainjob/run '[(.spec.trainer | .numNodes, .resourcesPerNode.limits.memory), plan]' "[$nodes, \"1Gi\", $before]"
    done
    run again 5
    assert_refused "(budget)"
    run again 7 '.metadata.labels.budget = "yes"'
    assert_refused "(maxPods)"
    again 5 '.metadata.labels.budget = "yes"'
    run_trainjob run
    wait_for has_count pods 6
    assert_pods 'select(.spec.nodeSelector.pool == "gpu") |
        [place("fetch")[1:], any(.spec.tolerations[]; .key == "wide"), claim_at("/disk/node")]' \
        '[range(5) | [["\(.)", "5"], false, "disk-run-node-0-\(.)"]]'
}

@test "a TrainJob that is applied again at another size keeps its values, meets its rules, and ranks by the new size" {
    keeps_its_values apply
}

@test "and so it does on the server's side" {
    keeps_its_values apply --server-side
}

@test "and when it is replaced" {
    keeps_its_values replace
}

# --- Exceptions and copies ---

# use_clusters MANAGER WORKER: the members of each one's policy.
use_clusters() {
    use_policies <<END
--- {apiVersion: trainhook.io/v1alpha1, kind: ClusterTrainingPolicy, metadata: {name: platform},
     spec: {match: {namespaces: [manager]}, $1}}
--- {apiVersion: trainhook.io/v1alpha1, kind: TrainingPolicy, metadata: {name: worker, namespace: $NAMESPACE}, spec: {$2}}
END
}

# queue KIND [FILTER]: submits to the manager, and leaves the copy for `send`.
queue() {
    submit "$1" run "${2:-.}" -n manager --dry-run=server -o json | query '.metadata |= {name, labels, annotations} |
        .metadata.labels["kueue.x-k8s.io/multikueue-origin"] = "multikueue"' >"$WORK/copy.json"
}

send() { create_as kueue-system:multikueue-sa "$@" <"$WORK/copy.json"; }

# capped NETWORK EXPIRY
capped() {
    echo "enforced: [{name: network, nodeSelector: {network: $1}}], rules: {maxPods: 1},
          exceptions: [{match: {}, waive: [maxPods, network], expires: $2, reason: a trial}]"
}

LATER=2999-01-01T00:00:00Z
EARLIER=2001-01-01T00:00:00Z

@test "a copy keeps the manager's exception, which waives nothing of the worker's" {
    for kind in pytorchjob jobset trainjob; do
        use_clusters "$(capped fast $LATER)" "$(capped slow $EARLIER)"
        queue "$kind"
        run send
        assert_refused "TrainingPolicy $NAMESPACE/worker (maxPods)"
        assert_lacks "$output" platform

        use_clusters "$(capped fast $EARLIER)" "$(capped slow $LATER)"
        send --warnings-as-errors
        assert_stored "$kind/run" 'plan | fromjson.policies | map([.origin, .exceptions[].waive]) | sort' \
            '[(null, "manager") | [., ["maxPods", "network"]]]'
        kubectl delete "$kind/run"
    done
}

@test "the worker's exception waives nothing of the manager's, and lasts for the copy's life" {
    use_clusters 'enforced: [{name: network, nodeSelector: {network: fast}}], rules: {maxPods: 4}' "$(capped slow $LATER)"
    queue pytorchjob
    send --warnings-as-errors
    use_clusters '' "$(capped slow $EARLIER)"
    edit pytorchjob/run 'roles.Worker.replicas = 3' --warnings-as-errors
    run edit pytorchjob/run 'roles.Worker.replicas = 4'
    assert_refused "platform (maxPods)"
    run_operator pytorchjob/run
    assert_pods .spec.nodeSelector '[range(4) | {network: "fast"}]'
}

@test "a copy from a manager of release 1 gets all of the worker's policy: exceptions, conditions, variables and new fields" {
    use_clusters '' "$(capped slow $LATER)"', defaults: [{when: {minPods: 2}, hostAliases: [{ip: 10.0.0.1, hostnames: [store]}],
        containers: [{env: [{name: RUN, value: $(job.name)}, {name: NO_PROXY, value: store, join: ","}]}]}]'
    queue pytorchjob 'templates.spec |= (.hostAliases = [{ip: "10.0.0.2", hostnames: ["own"]}] | .containers[0].env = variables({NO_PROXY: "own"}))'
    query 'plan = ({version: 1, policies: []} | tojson)' <"$WORK/copy.json" | create_as kueue-system:multikueue-sa --warnings-as-errors
    edit pytorchjob/run 'roles.Worker.replicas = 3' --warnings-as-errors
    run_operator pytorchjob/run
    assert_pods '.spec | [.nodeSelector, (.containers[0] | env_values | .RUN, .NO_PROXY), [.hostAliases[].hostnames[]]]' \
        '[range(4) | [null, "run", "own,store", ["own", "store"]]]'
}

@test "a worker that enforces another volume than the manager's default has its mount of it too" {
    use_clusters 'defaults: [{volumes: [{name: keys, emptyDir: {}}], containers: [{volumeMounts: [{name: keys, mountPath: /old}]}]}]' \
        'enforced: [{volumes: [{name: keys, secret: {secretName: keys}}]}],
         defaults: [{volumes: [{name: keys, secret: {secretName: keys}}], containers: [{volumeMounts: [{name: keys, mountPath: /keys}]}]}]'
    queue pytorchjob
    send --warnings-as-errors
    run_operator pytorchjob/run
    assert_pods '.spec | [(.volumes[] | select(.name == "keys").secret.secretName),
                          (.containers[0].volumeMounts[] | select(.name == "keys").mountPath)]' '[range(3) | ["keys", "/old", "/keys"]]'
}

@test "what a worker only warns of gives way to a manager's default, if the Pods could not start with it" {
    use_clusters 'defaults: [{dnsPolicy: Default}]' 'enforced: [{dnsPolicy: None}], onViolation: Warn'
    queue pytorchjob
    run -0 send
    assert_contains "$output" dnsPolicy "which is skipped"
    assert_stored pytorchjob/run '[templates.spec.dnsPolicy]' '["Default", "Default"]'
}

@test "a worker cannot replace the Pod's resources that the manager's queue has counted" {
    use_clusters 'defaults: [{resources: {limits: {cpu: 1}}}]' 'enforced: [{resources: {limits: {cpu: 8}}}]'
    queue jobset
    run send
    assert_refused 'resources.limits.cpu' "worker (enforced[0]) requires"
}

# --- Claims and Ray ---

as_kuberay() { create_as anywhere:kuberay-operator "$@"; }

RAY_DISKS='{
    volumeClaimTemplates: [
        {metadata: {name: spill}, mountPath: /spill/$(job.role), whenDeleted: Retain,
         spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}},
        {metadata: {name: data}, mountPath: /data, scope: Job,
         spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}}}],
    rules: {maxTotalStorage: 8Gi}}'

# run_rayjob CLUSTER [FILTER]
run_rayjob() {
    stored rayjob/run "rayjob_cluster(\"$1\")" | as_kuberay
    [[ -z ${2:-} ]] || edit "raycluster/$1" "$2"
    stored "raycluster/$1" ray_pods | as_kuberay --warnings-as-errors
}

@test "a RayJob's cluster grows its claims within the policy's total, and a later job takes up the retained ones" {
    local group='.spec.workerGroupSpecs[0]' hosts='.spec.rayClusterSpec.workerGroupSpecs[0].numOfHosts = 2' retained
    use_policy "$RAY_DISKS"
    submit rayjob run "$hosts" --warnings-as-errors
    run_rayjob first "$group.replicas = 3"
    assert_pods '[claim_at("/data", "/spill/head", "/spill/gpu")]' \
        '[("gpu-\(range(3))-\(range(2))", "head-0") | ["data-run", "spill-run-\(.)"]] | sort'
    run edit raycluster/first "$group.replicas = 4"
    assert_refused "(maxTotalStorage)"

    retained=$(stored pvc '[.items[].metadata | select(.name != "data-run").uid]')
    kubectl delete rayjob run
    wait_for has_count pods 0
    wait_for has_count pvc 7
    submit rayjob run "$hosts | .spec.rayClusterSpec.workerGroupSpecs[0].replicas = 3" --warnings-as-errors
    run_rayjob second
    assert_stored pvc '[.items[].metadata | select(.name != "data-run").uid]' "$retained"
    has_count pvc 8
}

@test "a copy of a RayJob gets both clusters' claims, and the worker's values, in the Pods of its cluster" {
    use_clusters 'volumeClaimTemplates: [{metadata: {name: state}, mountPath: /state,
                                          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]' \
        "enforced: [{containers: [{env: [{name: REGION, value: north}]}]}], ${RAY_DISKS:1:-1}"
    queue rayjob
    send --warnings-as-errors
    run_rayjob first
    stored rayjob/run rayjob_submitter | as_kuberay
    wait_for has_count pods 4
    assert_pods '[(.spec.containers[0] | env_values.REGION), claim_at("/state", "/data", "/spill/head", "/spill/gpu")]' \
        '[["north"], (("gpu-0", "gpu-1", "head-0") | ["north", "state-run-\(.)", "data-run", "spill-run-\(.)"])]'
    run edit raycluster/first '.spec.workerGroupSpecs[0].replicas = 3'
    assert_refused "(maxTotalStorage)"
}
