# releases.bash: what releases.bats shares with test/releases/record. Load it after deployed. $RELEASE is a
# folder of test/releases, and every FILTER here may use releases.jq.
# shellcheck disable=SC2016

# The real CRDs would prune and default what was stored under the project's own.
unset TRAINHOOK_UPSTREAM

# over_all FILTER [JQ_ARGUMENT...]: its input is one list of all the objects on standard input.
over_all() {
    jq -cSn -L "$ROOT/test/e2e" "${@:2}" 'include "jobs"; include "controllers"; include "releases";
        [inputs | if .kind == "List" then .items[] else . end] | '"$1"
}

# A real cluster has one version of MPIJob. This one serves both, so that it can hold a whole recording.
start_cluster_of_every_kind() {
    local version
    start_cluster training-operator jobset trainer || return 1
    version=$(crd_text mpi-operator | to_json - | jq '.spec.versions[0] | .storage = false')
    kubectl patch crd mpijobs.kubeflow.org --type json -p "[{\"op\": \"add\", \"path\": \"/spec/versions/-\", \"value\": $version}]" &&
        wait_for kubectl get mpijobs.v2beta1.kubeflow.org
}

# k ARGUMENT...: kubectl, in the release's namespace.
k() { kubectl -n "release-${RELEASE##*/}" "$@"; }

# k_as NAMESPACE:ACCOUNT ARGUMENT...: with that service account's name, and every right.
k_as() { k --as "system:serviceaccount:$1" --as-group system:masters "${@:2}"; }

prepare_namespace() {
    kubectl create namespace "release-${RELEASE##*/}" && k apply -f "$RELEASE/inputs/cluster.yaml"
}

live_jobs() { k get -f "$RELEASE/inputs/jobs.yaml" -o json; }

# The jobs, and all that was made for them.
live_objects() {
    live_jobs && k get jobsets,jobs,pods,persistentvolumeclaims -o json | over_all '.[] | select(is_job | not)'
}

TRAINER=kubeflow-system:kubeflow-trainer-controller-manager
JOBSET_CONTROLLER=jobset-system:jobset-controller-manager
MPI_OPERATOR=mpi-operator:mpi-operator

make_jobsets() {
    { live_jobs && k get trainingruntimes -o json; } |
        over_all 'map(select(.kind == "TrainingRuntime")) as $runtimes |
            .[] | select(.kind == "TrainJob") | trainjob_jobset($runtimes)' | k_as "$TRAINER" create -f -
}

make_jobs() {
    k get jobsets -o json | over_all '.[] | jobset_jobs' | k_as "$JOBSET_CONTROLLER" create -f - &&
        live_jobs | over_all '.[] | launcher_job' | k_as "$MPI_OPERATOR" create -f -
}

# make_pods [KUBECTL_FLAG...]
make_pods() { live_objects | over_all '.[] | pods' | k create -f - "$@"; }

# Each update of inputs/refusals.json must be refused, in words that include those it lists.
assert_refusals() {
    local object subresource patch says words answer count=0
    while IFS='|' read -r object subresource says patch; do
        IFS=, read -ra words <<<"$says"
        if answer=$(k patch "$object" --subresource "$subresource" --dry-run=server --type json -p "[$patch]" 2>&1); then
            complain "$object was not refused: $patch"
            return 1
        fi
        assert_contains "$answer" "denied the request" "${words[@]}" || return 1
        ((++count))
    done < <(jq -r '.[] | "\(.object)|\(.subresource // "")|\(.says | join(","))|\(.patch)"' "$RELEASE/inputs/refusals.json")
    ((count > 0))
}

# has_cluster_policies COUNT: $SERVER has so many in force, and has rejected none.
has_cluster_policies() {
    metric_is 'trainhook_policies{source="cluster"}' "$1" && metric_is trainhook_policies_rejected 0
}
