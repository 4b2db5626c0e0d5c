#!/usr/bin/env bats
# Beside other Pod webhooks, Kubernetes' own admission plugins and the JobSet controller.
# shellcheck disable=SC2016

load lib
load jobs
load mock

# As that of jobs.bash, with neighbours.jq too.
query() { jq -cS -L "$ROOT/test/e2e" "${@:2}" "include \"jobs\"; include \"controllers\"; include \"neighbours\"; $1"; }

# shellcheck disable=SC2154,SC2317 # the mock sets body, and runs this
answer() {
    reply 200 "$(query 'answer($target | scan("before|after"))' --arg target "$2" <<<"$body")" "Content-Type: application/json"
}

setup_file() {
    start_cluster training-operator jobset trainer
    start_controller_manager
    cat >"$WORK/policies.yaml" <<'EOF'
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - tolerations: [{key: from-policy, operator: Exists}]
    initContainers: [{name: check, image: docker.io/check:1}]
  enforced:
  - containers: [{env: [{name: NCCL_SOCKET_IFNAME, value: eth1}]}]
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: aws}
spec:
  match: {selector: {matchLabels: {cloud: aws}}}
  injectedVolumes: [aws-iam-token]
EOF
    start_trainhook --policies "$WORK/policies.yaml"
    register_webhooks
    start_mock answer query
    query 'configuration("before", "after"; $url; $ca)' -n \
        --arg url "https://127.0.0.1:$(port_of mock)" --rawfile ca "$MOCK/ca.crt" | kubectl create -f -
}

setup() { use_new_namespace; }

is_called() {
    kubectl run probe --image probe --dry-run=server -o json | jq -e --arg side "$1" '.metadata.annotations.side == $side'
}

# neighbours_run before|after: when the other webhooks see this namespace's Pods, relative to trainhook.
neighbours_run() { kubectl label namespace "$NAMESPACE" "neighbours=$1" && wait_for is_called "$1"; }

# start KIND NAME FILTER: submits it, and acts as its controllers.
start() {
    submit "$@"
    case $1 in
    pytorchjob) run_operator "$1/$2" ;;
    jobset | trainjob) "run_$1" "$2" ;;
    esac
}

has_pods() { kubectl get pods -o json >"$WORK/pods.json" && assert_json "$(<"$WORK/pods.json")" '.items | length' "$1"; }

# pods FILTER, assert_each FILTER EXPECTED: of the list that has_pods last read, and of each Pod in it.
pods() { query ".items | $1" <"$WORK/pods.json"; }
assert_each() { assert_json "$(pods "map($1) | unique")" . "[$2]"; }

# jobset_of NAME: what Trainer makes of that TrainJob as it is now.
jobset_of() { stored "trainjob/$1" "trainer_jobset($(stored "trainingruntime/$1"))"; }

TRAINER=kubeflow-system:kubeflow-trainer-controller-manager
JOBSET=jobset-system:jobset-controller-manager
INJECT='{metadata: {annotations: {"mesh.example.com/inject": "true"}}}'

# kinds_come_out_alike before|after
kinds_come_out_alike() {
    neighbours_run "$1"
    for kind in job jobset trainjob; do
        start "$kind" "$kind" "overrides([$INJECT"', {
            initContainers: [{name: "fetch", image: "docker.io/fetch:1"}],
            containers: [{image: "docker.io/train:2", command: ["python", "train.py"],
                          env: variables({PYTHONPATH: "/code"})}]}]) | made_of(node_template)'
    done
    wait_for has_pods 6
    assert_each '.metadata.annotations.ranked == "true"' "\"$1\" == \"after\""
    assert_each '[.spec | .initContainers[], .containers[] | .image]' '[
        "example.com/download:1", "mirror.example.com/check:1", "mirror.example.com/fetch:1", "example.com/mesh:1",
        "example.com/proxy:1", "mirror.example.com/train:2"]'
    assert_each '[(main | .command, (env_values | .PYTHONPATH, .NCCL_SOCKET_IFNAME)), .spec.tolerations[0].key]' \
        '[["/wrap", "python", "train.py"], "/wrap:/code", "eth1", "from-policy"]'
    assert_each '.spec.containers[0] | env_values' '{MASTER_ADDR: "proxy"}'
    assert_json "$(pods 'map([.spec.initContainers[] | env_values | [.RANK, .WORLD_SIZE, .MASTER_ADDR]] | unique)')" . \
        '[range(3) | ("0", "1") | [[., "2", "node-0"]]]'
    of_the_job=$(pods '.[:2][] | comparable')
    assert_equal "$(pods '.[2:4][] | comparable')" "$of_the_job"
    assert_equal "$(pods '.[4:][] | comparable')" "$of_the_job"
}

@test "under webhooks that run before trainhook, a TrainJob's Pods are those of a JobSet and a Job" {
    kinds_come_out_alike before
}

@test "and so they are under webhooks that run after it" {
    kinds_come_out_alike after
}

@test "an override turns off an injector that the runtime turns on" {
    neighbours_run before
    start trainjob kept "made_of(node_template + $INJECT)"
    start trainjob off 'overrides([{metadata: {annotations: {"mesh.example.com/inject": "false"}}}]) |'"
        made_of(node_template + $INJECT)"
    wait_for has_pods 4
    assert_each '[.metadata.ownerReferences[0].name, [init("mesh").name]]' '["kept-node-0", ["mesh"]], ["off-node-0", []]'
}

@test "behind the author's sidecar and an injected one, the container with the devices is the main one" {
    neighbours_run before
    for kind in job jobset; do
        start "$kind" "$kind" 'annotate("mounts"; "datasets:/data") | made_of(node_template | .spec.containers |=
            [{name: "fuse", image: "example.com/fuse:1"}, (.[0] | .resources.limits["nvidia.com/gpu"] = 8)])'
    done
    wait_for has_pods 4
    assert_each '[.spec.containers[] | [.name, env_values.NCCL_SOCKET_IFNAME, any(.volumeMounts[]?; .mountPath == "/data")]]' \
        '[["proxy", null, false], ["fuse", null, false], ["node", "eth1", true]]'
    assert_each 'init("download") | env_values.MASTER_ADDR' '"node-0"'
}

# assert_ranked PODS: both the job's init container and the injected one have each rank.
assert_ranked() {
    wait_for has_pods "$1"
    assert_json "$(pods 'map(place("download", "mesh")[1])')" sort "[range($1) | tostring | ., .]"
}

@test "an init container that is added after trainhook gets the rank of a PyTorchJob's Pod" {
    neighbours_run after
    start pytorchjob run "overrides([$INJECT])"
    assert_ranked 3
}

@test "and that of a JobSet's, across its Jobs" {
    neighbours_run after
    start jobset run "overrides([$INJECT])"
    assert_ranked 4
}

@test "and that of a TrainJob's whose Job lacks the values, so that the first call changes its labels" {
    neighbours_run after
    submit trainjob run "overrides([$INJECT]) | made_of(node_template)"
    jobset_of run | create_as "$TRAINER"
    unregister_webhooks
    stored jobset/run 'jobset_jobs | suspended = true' | create_as "$JOBSET"
    register_webhooks
    edit job/run-node-0 'suspended = false' --as "system:serviceaccount:$JOBSET" --as-group system:masters
    assert_stored job/run-node-0 '[templates.spec.initContainers[].name]' '["download"]'
    assert_ranked 2
}

@test "what Kubernetes derives from a runtime class, an account and an image follows a TrainJob's overrides" {
    query '({name: "old", cpu: "1", token: false}, {name: "new", cpu: "250m", token: true}) | {metadata: {name}} + (
        {apiVersion: "node.k8s.io/v1", kind: "RuntimeClass", handler: .name,
         overhead: {podFixed: {cpu}}, scheduling: {nodeSelector: {(.name): "yes"}}},
        {apiVersion: "v1", kind: "ServiceAccount", imagePullSecrets: [{name}], automountServiceAccountToken: .token})' -n |
        kubectl create -f -
    values='def values($name; $tag):
        {runtimeClassName: $name, serviceAccountName: $name, containers: [{name: "node", image: "example.com/train:\($tag)"}]};'
    start trainjob overridden "$values"' overrides([values("new"; "latest")]) |
        made_of(node_template | .spec |= merged(values("old"; "1")))'
    start trainjob written "$values"' made_of(node_template | .spec |= merged(values("new"; "latest")))'
    wait_for has_pods 4
    assert_each '[(comparable | .overhead, .nodeSelector, .serviceAccount, .imagePullSecrets, .volumes[].name), main.imagePullPolicy]' \
        '[{cpu: "250m"}, {new: "yes"}, "new", [{name: "new"}], "kube-api-access", "Always"]'
    written=$(pods '.[2:][] | comparable')
    assert_equal "$(pods '.[:2][] | comparable')" "$written"
}

@test "a pull policy follows an image away from latest too, unless the runtime states it" {
    start trainjob run 'def images($old; $new): [
            {name: "derived", image: $old}, {name: "always", image: $old}, {name: "cached", image: $new}];
        overrides([{initContainers: images("example.com/a:1"; "example.com/a:latest")}]) |
        made_of(node_template | .spec.initContainers = (images("example.com/a:latest"; "example.com/a:1") |
            .[1].imagePullPolicy = "Always" | .[2].imagePullPolicy = "IfNotPresent"))'
    wait_for has_pods 2
    assert_each '[init("derived", "always", "cached") | [.image, .imagePullPolicy]]' \
        '[["example.com/a:1", "IfNotPresent"], ["example.com/a:1", "Always"], ["example.com/a:latest", "IfNotPresent"]]'
}

@test "a mount of an injected volume that nobody declared is refused, with the way to declare it" {
    for kind in pytorchjob job jobset trainjob; do
        run submit "$kind" "$kind" 'overrides([{containers: [{volumeMounts: [token_mount]}]}]) | made_of(node_template)'
        assert_refused aws-iam-token trainhook.io/injected-volumes
    done
    run submit pytorchjob own 'annotate("injected-volumes"; "other") | mounting_token'
    assert_refused 'there is no volume "aws-iam-token"'
}

# assert_token_mounted PODS: each mounts the injector's volume, and has no other but its account's.
assert_token_mounted() {
    wait_for has_pods "$1"
    assert_each '[.spec.volumes[], main.volumeMounts[] | select(.name | startswith("kube-api-access") | not)]' \
        "$(query '[token_volume, token_mount]' -n)"
}

@test "each kind's Pods mount an injected volume that the job declares" {
    neighbours_run before
    for kind in pytorchjob job jobset trainjob; do
        start "$kind" "$kind" 'annotate("injected-volumes"; "other, aws-iam-token") | mounting_token'
    done
    assert_token_mounted 8
}

@test "and one that a policy declares, an override mounts, and a webhook adds after trainhook" {
    neighbours_run after
    for kind in pytorchjob job jobset trainjob; do
        start "$kind" "$kind" '.metadata.labels.cloud = "aws" |
            overrides([{containers: [{volumeMounts: [token_mount]}]}]) | made_of(node_template)'
    done
    assert_token_mounted 8
}

# applies_again KUBECTL_FLAG...
applies_again() {
    neighbours_run after
    job job run 'annotate("injected-volumes"; "aws-iam-token") | mounting_token' >"$WORK/job.json"
    kubectl apply -f "$WORK/job.json" "$@"
    before=$(stored job/run '[.spec, plan]')
    kubectl apply -f "$WORK/job.json" "$@"
    jq '.metadata.labels.edited = "yes"' "$WORK/job.json" | kubectl apply -f - "$@"
    assert_stored job/run '[.spec, plan, .metadata.labels.edited]' "$before + [\"yes\"]"
    assert_token_mounted 2
}

@test "a Job that mounts an injected volume can be applied again" {
    applies_again
}

@test "and so it can on the server's side" {
    applies_again --server-side
}

@test "an override's mount of a volumeClaimPolicies volume gets JobSet's claim, in a role that had no such mount" {
    submit trainjob run 'def mount: {name: "data", mountPath: "/data"};
        overrides([{targetJobs: ["node"], containers: [{volumeMounts: [mount]}]}]) | made_of(node_template) |
        select(.kind == "TrainingRuntime").spec.template.spec |= (
            .volumeClaimPolicies = [{templates: [shared_claim("data") | {metadata, spec}]}] |
            .replicatedJobs += [{name: "prepare", template: {spec: {template:
                (template("prepare") | .spec.containers[0].volumeMounts = [mount])}}}])'
    jobset_of run | create_as "$TRAINER"
    stored jobset/run '. as $set | jobset_jobs | with_claims_of($set)' | create_as "$JOBSET"
    wait_for has_pods 3
    assert_each '[.spec.containers[0].name, claim_at("/data")]' '["node", "data-run"], ["prepare", "data-run"]'
}

PLACED='def placed($by): {
    metadata: {labels: {tier: $by, ($by): "yes"}, annotations: {note: $by}},
    spec: {nodeSelector: {pool: $by}, tolerations: [{key: "from-\($by)", operator: "Exists"}]}};
    def queue: {
        metadata: {labels: {queue: "yes"}, annotations: {workload: "run"}},
        spec: {nodeSelector: {flavor: "spot"}, tolerations: [{key: "from-queue", operator: "Exists"}]}};'
SUSPENDED="$PLACED"' suspended = true | overrides([placed("override") | .spec + {metadata}]) |
    made_of(node_template * placed("author"))'

# assert_resumes ADMISSION: JobSet makes its Job suspended, and resumes it after that command.
assert_resumes() {
    stored jobset/run 'jobset_jobs | suspended = true' | create_as "$JOBSET"
    "$@"
    edit job/run-node-0 "resumed($(stored jobset/run templates))" --as "system:serviceaccount:$JOBSET" --as-group system:masters
    wait_for has_pods 2
    assert_each '[(.metadata | (.labels | {tier, author, override, queue}), (.annotations | {note, workload})),
        (.spec | .nodeSelector, ([.tolerations[].key | select(startswith("from-"))] | sort))]' '[
        {tier: "override", author: "yes", override: "yes", queue: "yes"}, {note: "override", workload: "run"},
        {pool: "override", flavor: "spot"}, ["from-author", "from-override", "from-policy", "from-queue"]]'
}

# The JobSet's labels and annotations stay the runtime's where they differ from the resolved ones.
admit_trainjob() {
    edit trainjob/run "$PLACED"' suspended = false | .spec.runtimePatches += [{manager: "kueue.x-k8s.io/manager",
        trainingRuntimeSpec: {template: {spec: {replicatedJobs: [{name: "node", template: {spec: {template: queue}}}]}}}}]'
    edit jobset/run "$PLACED .spec = $(jobset_of run).spec | templates.metadata *= queue.metadata" \
        --as "system:serviceaccount:$TRAINER" --as-group system:masters
}

@test "a TrainJob's Pods have the resolved values and the queue's after JobSet resumes their Job" {
    submit trainjob run "$SUSPENDED"
    jobset_of run | query 'suspended = true' | create_as "$TRAINER"
    assert_resumes admit_trainjob
}

@test "and so have a JobSet's" {
    submit jobset run "$SUSPENDED"
    assert_resumes edit jobset/run "$PLACED resumed(queue)"
}

@test "a TrainJob's override that refers to JOB_COMPLETION_INDEX comes after that variable" {
    start trainjob run '{env: variables({PART: "part-$(JOB_COMPLETION_INDEX)"})} as $part |
        overrides([{containers: [$part], initContainers: [$part + {name: "download"}]}]) | made_of(node_template)'
    wait_for has_pods 2
    assert_each 'main, init("download") | [.env[] | select(.name == ("JOB_COMPLETION_INDEX", "PART")) |
        .value // (.valueFrom.fieldRef.fieldPath | scan("job-completion-index"))]' \
        '["job-completion-index", "part-$(JOB_COMPLETION_INDEX)"]'
}
