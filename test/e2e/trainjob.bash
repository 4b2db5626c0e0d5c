# trainjob.bash: a cluster with TrainJobs. Load it after jobs. A test file that is named after a Trainer
# release gets that release's CRDs and dialect.
# shellcheck disable=SC2016

CRDS=$(basename "$BATS_TEST_FILENAME" .bats | sed 's/^trainjob.*/trainer/')

# `native(MANAGER; ROLE; POD_SPEC)` adds one of Trainer's own overrides; `release` takes Kueue's back.
case $CRDS in
trainer-2.0)
    DIALECT='def entries: .spec.podSpecOverrides;
        def native($manager; $role; $spec): entries += [{targetJobs: [{name: $role}]} + $spec];
        def release: entries |= .[:-1];'
    ;;
trainer-2.1)
    DIALECT='def entries: .spec.podTemplateOverrides;
        def native($manager; $role; $spec): entries += [{targetJobs: [{name: $role}], spec: $spec}];
        def release: entries |= .[:-1];'
    ;;
*)
    DIALECT='def entries: .spec.runtimePatches;
        def native($manager; $role; $spec):
            entries += [{manager: $manager, trainingRuntimeSpec: {template: {spec: {replicatedJobs:
                [{name: $role, template: {spec: {template: {spec: $spec}}}}]}}}}];
        def release: del(entries[] | select(.manager == "kueue.x-k8s.io/manager").trainingRuntimeSpec.template.spec.replicatedJobs);'
    ;;
esac

# train NAME FILTER [KUBECTL_FLAG...], on the runtime `small`.
train() { submit trainjob "$1" "$DIALECT .spec.runtimeRef.name = \"small\" | $2" "${@:3}"; }
change() { edit "trainjob/$1" "$DIALECT $2"; }

small_runtime() {
    to_json examples/trainjobs/runtimes.yaml | query 'select(.metadata.name == "torch") |
        .metadata.name = "small" | .spec.template.spec.replicatedJobs[0].template.spec.template.spec += {
            tolerations: [{key: "from-runtime", operator: "Exists"}],
            volumes: [{name: "work", emptyDir: {}}],
            initContainers: [{name: "prepare", image: "example.com/prepare:1"}]} | '"${1:-.}"
}

setup_file() {
    start_cluster jobset "$CRDS"
    start_controller_manager
    kubectl create -f examples/trainjobs/runtimes.yaml
    small_runtime | kubectl create -f -
    start_trainhook
    register_webhooks
}

setup() {
    use_new_namespace
    use_policy '{
        defaults: [{tolerations: [{key: from-policy, operator: Exists}],
                    containers: [{env: [{name: NCCL_DEBUG, value: WARN}]}],
                    initContainers: [{name: fetch, image: "example.com/fetch:1"}]}],
        enforced: [{containers: [{env: [{name: NCCL_SOCKET_IFNAME, value: eth1}]}]}]}'
}

# start NAME PODS
start() { run_trainjob "$1" && wait_for has_count pods "$2"; }
