# live.bash: a cluster for the commands that read one. Load it after jobs.

setup_file() {
    start_cluster training-operator jobset trainer
    apply_crds manifests/crds.yaml
    start_controller_manager
    kubectl create -f examples/trainjobs/runtimes.yaml
    start_trainhook --watch-policies
    register_webhooks
}

setup() {
    use_new_namespace
    kubectl delete ctp --all
}

# policy KIND NAME SPEC: as YAML. KIND is ctp or tp, and SPEC flow-style YAML.
policy() {
    local kind=TrainingPolicy
    [[ $1 == tp ]] || kind=ClusterTrainingPolicy
    echo "{apiVersion: trainhook.io/v1alpha1, kind: $kind, metadata: {name: $2}, spec: $3}"
}

# put_in_force KIND NAME SPEC
put_in_force() {
    policy "$@" | kubectl apply -f - && kubectl wait --for=condition=Ready "$1/$2"
}

# squeezed TEXT: with one space between the columns.
squeezed() { tr -s ' ' <<<"$1"; }

# unseen COMMAND...: while trainhook is not asked.
unseen() {
    unregister_webhooks && "$@" && register_webhooks
}
