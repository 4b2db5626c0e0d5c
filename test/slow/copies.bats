#!/usr/bin/env bats
# Jobs that a queue has counted before trainhook sees them: MultiKueue's copies, and an AppWrapper's.
# The namespace `manager` plays the manager's cluster, and each test's own plays the worker's.
# shellcheck disable=SC2016

load ../e2e/lib
load ../e2e/jobs

# Most functions here act on one job of each of these kinds, which is named after its kind.
KINDS='job jobset pytorchjob trainjob'
MULTIKUEUE=system:serviceaccount:kueue-system:multikueue-sa

DEFINITIONS='
    def managed_by: if .kind == "PyTorchJob" then .spec.runPolicy.managedBy else .spec.managedBy end;
    def trainer: if .kind == "TrainJob" then .spec.trainer else templates.spec.containers[0] end;
    def main_resources: if .kind == "TrainJob" then .spec.trainer.resourcesPerNode else trainer.resources end;
    def pod_specs: if .kind == "TrainJob" then native_entries.spec else templates.spec end;
    def counted: [.spec.trainer, (pod_specs | .containers, .initContainers | values),
                  (.. | objects | .replicas, .parallelism, .completions | values)];
    def policies: plan | fromjson | [.mirror, (.policies | map([.name, .origin]) | sort)[]];
    def mark: templates.metadata.annotations["trainhook.io/values"];
    def wrapped: .metadata.ownerReferences = [{apiVersion: "workload.codeflare.dev/v1beta2", kind: "AppWrapper",
        name: "wrapper", uid: "00000000-0000-4000-8000-000000000001", controller: true}];'

MANAGER='
    defaults: [{nodeSelector: {pool: t4}, tolerations: [{key: from-manager, operator: Exists}],
                initContainers: [{name: fetch, image: "example.com/fetch:1"}],
                containers: [{env: [{name: NCCL_DEBUG, value: WARN}], resources: {limits: {memory: 1Gi}}}]}],
    enforced: [{nodeSelector: {network: fast}, containers: [{env: [{name: NCCL_SOCKET_IFNAME, value: eth1}]}]}],
    volumeClaimTemplates: [{metadata: {name: state}, mountPath: /state,
                            spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}],
    rules: {maxPods: 6}'

WORKER='
    defaults: [{tolerations: [{key: from-worker, operator: Exists}],
                initContainers: [{name: probe, image: "example.com/probe:1"}],
                containers: [{env: [{name: REGION, value: north}], resources: {limits: {cpu: 2}}}]}],
    enforced: [{nodeSelector: {pool: a100}, containers: [{env: [{name: NCCL_DEBUG, value: INFO}]}]}],
    volumeClaimTemplates: [{metadata: {name: cache}, mountPath: /cache,
                            spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}}],
    rules: {maxPods: 4, allowedImages: ["example.com/*", "registry.example.com/*"]}'

# policy NAME MATCH SPEC
policy() {
    echo "--- {apiVersion: trainhook.io/v1alpha1, kind: ClusterTrainingPolicy, metadata: {name: $1},
               spec: {match: {$2}, $3}}"
}

# on_request NAME SPEC: a policy of the worker's, for jobs with the label `with: NAME`.
on_request() { policy "$1" "namespaces: [team-*], selector: {matchLabels: {with: $1}}" "$2"; }

setup_file() {
    start_cluster training-operator jobset trainer
    start_controller_manager
    kubectl create -f examples/trainjobs/runtimes.yaml
    create_namespace manager
    {
        policy manager 'namespaces: [manager, twin]' "$MANAGER"
        policy worker 'namespaces: [team-*]' "$WORKER"
        on_request infiniband 'enforced: [{containers: [{env: [{name: NCCL_SOCKET_IFNAME, value: ib0}]}]}]'
        on_request slow 'enforced: [{nodeSelector: {network: slow}}]'
        on_request efa 'enforced: [{containers: [{resources: {limits: {vpc.amazonaws.com/efa: 4}}}]}]'
    } >"$WORK/both.yaml"
    start_trainhook --policies "$WORK/both.yaml"
    register_webhooks
}

setup() { use_new_namespace; }

# restart_for_this_test SERVE_FLAG...
restart_for_this_test() { RESTARTED=1 && restart_trainhook "$@"; }
teardown() { [[ -z ${RESTARTED:-} ]] || restart_trainhook --policies "$WORK/both.yaml"; }

# try FILTER [KUBECTL_FLAG...]: the jobs as they would be stored.
try() {
    query "$DEFINITIONS"' ($kinds | split(" ")[]) as $kind | sample($kind) | .metadata.name = $kind | '"$1" \
        -n --arg kinds "$KINDS" | kubectl create -f - --dry-run=server -o json "${@:2}"
}

# The jobs on standard input, as MultiKueue sends them to a worker.
as_copies() {
    query "$DEFINITIONS"' del(.status, managed_by) | .metadata |= {name, labels, annotations} |
        .metadata.labels["kueue.x-k8s.io/multikueue-origin"] = "multikueue" |
        .metadata.annotations["kueue.x-k8s.io/prebuilt-workload-name"] = .metadata.name |
        if .kind != "Job" then . else del(.spec.selector,
            .spec.template.metadata.labels["controller-uid", "job-name", "batch.kubernetes.io/controller-uid"]) end'
}

# queue [FILTER [NAMESPACE]]: submits to the manager, and leaves the copies for `send`.
queue() {
    try '.metadata.labels["kueue.x-k8s.io/queue-name"] = "gpu" | suspended = true |
        managed_by = "kueue.x-k8s.io/multikueue" | '"${1:-.}" -n "${2:-manager}" >"$WORK/queued.json" &&
        as_copies <"$WORK/queued.json" >"$WORK/copies.json"
}

# send [KUBECTL_FLAG...]
send() { kubectl create -f "$WORK/copies.json" --as "${SENDER:-$MULTIKUEUE}" --as-group system:masters "$@"; }

# copy [FILTER [NAMESPACE]]
copy() { queue "$@" && send --warnings-as-errors; }

# sent FILTER, copies FILTER: the results for the copies as sent, and as stored.
sent() { query "$DEFINITIONS $1" <"$WORK/copies.json"; }
copies() { kubectl get -f "$WORK/copies.json" -o json | query "$DEFINITIONS (.items // [.])[] | $1"; }

# assert_each JOBS FILTER EXPECTED: there is a job of each kind, and FILTER gives EXPECTED for all.
assert_each() {
    assert_json "$(query "$DEFINITIONS [inputs] | map(.kind | ascii_downcase), (map($2) | unique)" -n <<<"$1")" . \
        "(\"$KINDS\" | split(\" \")), [$3]"
}

assert_as_counted() {
    local expected
    expected=$(sent counted) && assert_equal "$(copies counted)" "$expected"
}

# assert_each_refused PART...
assert_each_refused() {
    local rest=$output kind
    assert_refused || return 1
    for kind in $KINDS; do
        assert_contains "$rest" "denied the request" || complain "not every kind was refused:" "$output" || return 1
        rest=${rest#*denied the request}
        assert_contains "${rest%%denied the request*}" "$@" || return 1
    done
}

# Resumes the four copies, and acts as their controllers.
start() {
    kubectl patch job/job jobset/jobset trainjob/trainjob --type merge -p '{"spec": {"suspend": false}}'
    edit pytorchjob/pytorchjob 'suspended = false'
    run_jobset jobset
    run_operator pytorchjob/pytorchjob
    run_trainjob trainjob
    wait_for has_count pods 12
}

# assert_pods FILTER EXPECTED: of every Pod.
assert_pods() { assert_stored pods "[.items[] | $1] | unique" "[$2]"; }

assert_pods_have_both() {
    assert_pods '{
        env: (.spec.containers[0] | env_values | [.NCCL_SOCKET_IFNAME, .NCCL_DEBUG, .REGION]),
        nodes: (.spec.nodeSelector | [.network, .pool]),
        tolerations: ([.spec.tolerations[].key | select(startswith("from-"))] | sort),
        added: ([.spec.initContainers[].name] - ["download"] | sort),
        claims: [claim_at("/state", "/cache") | split("-")[0]],
        limits: .spec.containers[0].resources.limits}' '{
        env: ["eth1", "INFO", "north"], nodes: ["fast", "a100"], tolerations: ["from-manager", "from-worker"],
        added: ["fetch", "probe"], claims: ["state", "cache"], limits: {memory: "1Gi"}}'
}

@test "a copy keeps what the manager counted, and its templates get the worker's Pod-level values" {
    copy
    assert_as_counted
    assert_each "$(copies .)" policies '[true, ["manager", "manager"], ["worker", null]]'
    assert_each "$(copies .)" main_resources.limits '{memory: "1Gi"}'
    assert_each "$(copies .)" 'pod_specs | [.nodeSelector, (.tolerations | map(.key) | sort)]' \
        '[{network: "fast", pool: "a100"}, ["from-manager", "from-worker"]]'
}

@test "it can be placed, resumed and suspended, and its Pods have their ranks and both clusters' values and claims" {
    copy
    for kind in $KINDS; do
        edit "$kind/$kind" '{nodeSelector: {flavor: "spot"}} as $spec |
            if .kind != "TrainJob" then templates.spec.nodeSelector += $spec.nodeSelector
            else .spec.runtimePatches += [{manager: "kueue.x-k8s.io/manager", trainingRuntimeSpec: {template: {spec:
                {replicatedJobs: [{name: "node", template: {spec: {template: {spec: $spec}}}}]}}}}] end' --warnings-as-errors
    done
    start
    assert_pods_have_both
    assert_pods .spec.nodeSelector.flavor '"spot"'
    assert_stored pods '[.items[] | place("fetch", "probe")[1:] | map(tonumber)]' \
        '[(3, 4, 3, 2) as $count | range($count) | [., $count] | (., .)]'
    replicas='["job-" + ("0", "1", "2"), "jobset-workers-" + ("0-0", "0-1", "1-0", "1-1"),
               "pytorchjob-" + ("master-0", "worker-0", "worker-1"), "trainjob-node-" + ("0-0", "0-1")]'
    assert_stored pods '[.items[] | [claim_at("/state", "/cache")]]' "$replicas"' | map(["state-" + ., "cache-" + .])'
    assert_stored pvc '[.items[] | [.metadata.name, .spec.resources.requests.storage]]' \
        "$replicas"' | map(["cache-" + ., "2Gi"]) + map(["state-" + ., "1Gi"])'

    for kind in $KINDS; do edit "$kind/$kind" 'suspended = true' --warnings-as-errors; done
    assert_as_counted
}

@test "the worker's enforced value conflicts with the author's, even where that equals the manager's default" {
    queue 'trainer.env = variables({NCCL_DEBUG: "TRACE"}) | overrides([{nodeSelector: {pool: "t4"}}])'
    run send
    assert_each_refused 'env[NCCL_DEBUG]' '"TRACE"' 'ClusterTrainingPolicy worker (enforced[0]) requires "INFO"' \
        'nodeSelector[pool]' '"t4"' 'requires "a100"'
}

@test "it conflicts with what the manager enforces, in a container or on the Pod" {
    queue '.metadata.labels.with = "infiniband"'
    run send
    assert_each_refused 'env[NCCL_SOCKET_IFNAME]' '"eth1"' '"ib0"' "ClusterTrainingPolicy "{infiniband,manager}
    queue '.metadata.labels.with = "slow"'
    run send
    assert_each_refused 'nodeSelector[network]' '"fast"' '"slow"' "ClusterTrainingPolicy "{slow,manager}
}

@test "the worker's rules hold at submit, and both clusters' on an update" {
    queue 'overrides([{initContainers: [{name: "mine", image: "elsewhere.test/mine:1"}]}]) |
        (.spec | .parallelism, .completions, .trainer.numNodes, .pytorchReplicaSpecs.Worker.replicas | values) = 5 |
        (.spec.replicatedJobs | values)[0].replicas = 3'
    run send
    assert_each_refused elsewhere.test/mine:1 "ClusterTrainingPolicy worker "{"(allowedImages)","(maxPods) allows 4"}
    KINDS=pytorchjob copy
    run edit pytorchjob/pytorchjob 'roles.Worker.replicas = 6'
    assert_refused "7 Pods" "worker (maxPods) allows 4" "manager (maxPods) allows 6"
}

@test "a resource that the worker enforces refuses a copy that lacks it, and passes one that has it" {
    queue '.metadata.labels.with = "efa"'
    run send
    assert_each_refused vpc.amazonaws.com/efa "ClusterTrainingPolicy efa" "queue has counted the job without it"
    copy '.metadata.labels.with = "efa" | main_resources.limits["vpc.amazonaws.com/efa"] = "4"'
    assert_as_counted
}

@test "the same policies on both sides change nothing" {
    create_namespace twin
    queue 'annotate("pip-packages"; "numpy") | annotate("mounts"; "datasets:/data:ro")'
    compared='[.spec, (plan | fromjson | .policies, .claims, .pods // {})]'
    send -n twin --warnings-as-errors -o json >"$WORK/twins.json"
    expected=$(sent "$compared")
    assert_equal "$(as_copies <"$WORK/twins.json" | query "$compared")" "$expected"
}

@test "a policy of one name on both sides is two policies" {
    policy platform '' "$MANAGER" >"$WORK/platform.yaml"
    restart_for_this_test --policies "$WORK/platform.yaml"
    queue
    policy platform '' "$WORKER" >"$WORK/platform.yaml"
    restart_for_this_test --policies "$WORK/platform.yaml"
    send --warnings-as-errors
    assert_each "$(copies .)" policies '[true, ["platform", null], ["platform", "manager"]]'
    start
    assert_pods_have_both
}

@test "from a manager without trainhook, the author's annotations and the worker's values reach the Pods" {
    # No job of kube-system is sent to trainhook.
    copy 'claims([claim("own")]) | overrides([{containers: [{env: variables({SEED: "7"})}]}])' kube-system
    assert_as_counted
    assert_each "$(copies .)" policies '[true, ["worker", null]]'
    start
    assert_pods '[(.spec.containers[0] | (env_values | .SEED, .NCCL_DEBUG), .resources), .spec.nodeSelector,
        (claim_at("/own", "/cache") | split("-")[0]), (place("probe") | all)]' \
        '["7", "INFO", {}, {pool: "a100"}, "own", "cache", true]'
    has_count pvc 24
}

@test "a copy from a manager of release 1 keeps its plan's version and values" {
    to_json test/slow/managers-trainjob.yaml >"$WORK/saved.json"
    query 'select(.kind != "TrainJob")' <"$WORK/saved.json" | kubectl create -f -
    query 'select(.kind == "TrainJob")' <"$WORK/saved.json" | as_copies >"$WORK/copies.json"
    send --warnings-as-errors
    assert_as_counted
    KINDS=trainjob assert_each "$(copies .)" '[(plan | fromjson.version), policies]' \
        '[1, [true, ["manager-only", "manager"], ["worker", null]]]'
    run_trainjob mk
    wait_for has_count pods 2
    assert_pods '[(.spec.containers[0] | (env_values | .NCCL_SOCKET_IFNAME, .NCCL_DEBUG), .resources.limits.cpu),
        ([.spec.tolerations[].key | select(contains("/") | not)] | sort)]' '["eth1", "INFO", null, ["from-worker", "gpu"]]'
    assert_stored pods '[.items[] | [place("download")[1], claim_at("/cache")]]' \
        '[range(2) | ["\(.)", "cache-mk-node-0-\(.)"]]'
}

@test "a copy whose plan is from a newer release is refused" {
    queue
    sound=$(sent .)
    query 'plan |= (fromjson | .version = 99 | tojson)' <<<"$sound" >"$WORK/copies.json"
    run send
    assert_each_refused trainhook.io/plan "upgrade trainhook on this worker" "its version is 99"
    query 'plan |= (fromjson | .policies[0].enforced += [{someNewField: true}] | tojson)' <<<"$sound" >"$WORK/copies.json"
    run send
    assert_each_refused "upgrade trainhook on this worker" someNewField
}

@test "what a user takes out of a copy is put back, the mark on its templates too" {
    copy
    before=$(copies '[.spec, plan]')
    for kind in $KINDS; do
        edit "$kind/$kind" "$DEFINITIONS"' plan |= (fromjson | del(.pods, .mirror) | tojson) |
            del(.metadata.labels["kueue.x-k8s.io/multikueue-origin"]) |
            if .kind == "TrainJob" then del(.spec.runtimePatches) else del(mark, templates.spec.nodeSelector.pool) end'
    done
    edit job/job "$DEFINITIONS del(mark)"
    edit pytorchjob/pytorchjob "$DEFINITIONS"' del(mark, templates.metadata.labels,
        (templates.spec.volumes[] | select(.name == "cache")))'
    assert_equal "$(copies '[.spec, plan]')" "$before"
    start
    assert_pods_have_both
}

@test "a user cannot give a copy another value than the worker enforces, or say that it has its values" {
    copy
    for kind in job jobset pytorchjob; do
        run edit "$kind/$kind" 'templates.spec.nodeSelector.pool = "h100"'
        assert_refused 'nodeSelector[pool]' '"h100"' 'requires "a100"'
        run edit "$kind/$kind" "$DEFINITIONS"' mark = "written"'
        assert_refused trainhook.io/values
    done
    for kind in pytorchjob trainjob; do
        run edit "$kind/$kind" "$DEFINITIONS"' trainer.env |= variables({env: .} | env_values + {NCCL_DEBUG: "TRACE"})'
        assert_refused 'env[NCCL_DEBUG]' '"TRACE"' 'requires "INFO"'
    done
}

@test "an enforced value that the copy came with cannot be taken out of its container" {
    copy 'trainer.env = variables({NCCL_DEBUG: "INFO"})'
    for kind in jobset pytorchjob; do
        run edit "$kind/$kind" "$DEFINITIONS"' del(trainer.env[] | select(.name == "NCCL_DEBUG"))'
        assert_refused 'env[NCCL_DEBUG]' 'lacks it' 'requires "INFO"'
    done
}

@test "a container or role that an edit brings in cannot do without the worker's enforced values" {
    KINDS=jobset copy
    run edit jobset/jobset 'templates |= (.spec.containers[0].name = "other" |
        .metadata.annotations["trainhook.io/main-container"] = "other")'
    assert_refused 'containers[other].env[NCCL_DEBUG]' 'requires "INFO"'
    run edit jobset/jobset '.spec.replicatedJobs[0].name = "others"'
    assert_refused others 'env[NCCL_DEBUG]' 'requires "INFO"'
}

@test "the origin label from anyone else makes an ordinary job, whose plan is discarded" {
    queue 'overrides([{nodeSelector: {pool: "a100"}, containers: [{env: variables({NCCL_DEBUG: "INFO"})}]}]) |
        claims([claim("state")])'
    SENDER=alice send
    assert_each "$(copies .)" 'main_resources.limits.cpu as $cpu | [policies, "\($cpu)"]' '[[null, ["worker", null]], "2"]'
    KINDS=job queue
    SENDER=alice run send --dry-run=server
    assert_refused "the job's template sets \"WARN\"" 'requires "INFO"'
}

@test "a job of MultiKueue's account without the origin label is an ordinary one" {
    assert_each "$(try . --as "$MULTIKUEUE" --as-group system:masters)" \
        'main_resources.limits.cpu as $cpu | [policies, "\($cpu)"]' '[[null, ["worker", null]], "2"]'
}

@test "--mirror-users replaces the default" {
    restart_for_this_test --policies "$WORK/both.yaml" --mirror-users east,west
    KINDS=job queue
    run send
    assert_refused "the job's template sets \"WARN\"" 'requires "INFO"'
    SENDER=east send --dry-run=server
    SENDER=west send
    KINDS=job assert_each "$(copies .)" policies '[true, ["manager", "manager"], ["worker", null]]'
}

@test "the manager skips the claim checks of a job that runs elsewhere, and the worker makes them" {
    invalid='claims([claim("own") | .spec.storageClassName = "Not A Class"])'
    run try "$invalid"' | suspended = true' -n manager
    assert_each_refused own "Not A Class"
    queue "$invalid"
    run send
    assert_each_refused own "Not A Class"
}

@test "under an AppWrapper a default resource is left out in silence, and other values apply" {
    seen='[(main_resources.limits.cpu | tostring), pod_specs.nodeSelector.pool] | unique'
    assert_each "$(try .)" "$seen" '["2", "a100"]'
    output=$(try wrapped --warnings-as-errors)
    assert_each "$output" "$seen" '["a100", "null"]'
}

@test "under an AppWrapper an enforced resource must be in the template, and an override may add none" {
    run try 'wrapped | .metadata.labels.with = "efa"'
    assert_each_refused vpc.amazonaws.com/efa "ClusterTrainingPolicy efa" "AppWrapper's template"
    output=$(try 'wrapped | .metadata.labels.with = "efa" | main_resources.limits["vpc.amazonaws.com/efa"] = "4"')
    assert_each "$output" main_resources.limits '{"vpc.amazonaws.com/efa": "4"}'
    run try 'wrapped | overrides([{containers: [{resources: {limits: {"nvidia.com/gpu": 8}}}]}])'
    assert_each_refused nvidia.com/gpu pod-spec-overrides "AppWrapper's template"
}

@test "under an AppWrapper pip's installer is added, and asks for no more than the main container" {
    output=$(try 'wrapped | annotate("pip-packages"; "numpy") | main_resources.limits.memory = "8Gi"' --warnings-as-errors)
    assert_each "$output" 'if .kind == "TrainJob" then {spec: (plan | fromjson.pods.node)} else templates end |
        init("trainhook-pip") | [.args, .resources.limits]' '[["numpy"], {memory: "8Gi"}]'
}

# status_of GROUP_VERSION KIND FILTER: the API server's own answer to a dry run.
status_of() {
    job "$2" "$2" "$DEFINITIONS $3" | curl -sS --cacert "$(apiserver_ca)" -H "Authorization: Bearer $(token_of admin)" \
        -H 'Content-Type: application/json' --data-binary @- "$(apiserver_url)/apis/$1/namespaces/$NAMESPACE/$2s?dryRun=All"
}

@test "a lasting refusal is Invalid under an AppWrapper, with its whole message, and Forbidden elsewhere" {
    faulty='overrides([{nodeSelector: {pool: "t4"}}]) | trainer.image = "elsewhere.test/train:1"'
    for target in batch/v1:job jobset.x-k8s.io/v1alpha2:jobset kubeflow.org/v1:pytorchjob \
        trainer.kubeflow.org/v1alpha1:trainjob; do
        plain=$(status_of "${target%:*}" "${target#*:}" "$faulty")
        assert_json "$plain" '[.code, .reason]' '[403, "Forbidden"]'
        assert_contains "$plain" 'nodeSelector[pool]' allowedImages
        assert_json "$(status_of "${target%:*}" "${target#*:}" "wrapped | $faulty")" '[.code, .reason, .message]' \
            "[422, \"Invalid\", $(jq .message <<<"$plain")]"
    done
}

@test "a refusal that may pass stays Forbidden under an AppWrapper, so that it is tried again" {
    ALONE=1 restart_for_this_test --policies "$WORK/both.yaml"
    assert_json "$(status_of trainer.kubeflow.org/v1alpha1 trainjob wrapped)" \
        '[.code, .reason, (.message | contains("torch"))]' '[403, "Forbidden", true]'
}
