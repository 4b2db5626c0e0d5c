# lib.bash: for the files that `make test-node` runs on a node of their own.

bats_require_minimum_version 1.5.0
# shellcheck source=../../scripts/lib/common.sh
source "$BATS_TEST_DIRNAME/../../scripts/lib/common.sh"
load ../lib/assertions
load ../lib/docs

export WORK=$BATS_FILE_TMPDIR
cd "$ROOT" || exit

# These files install for every namespace and delete CRDs, which is not for anyone's real cluster.
[[ ${KUBECONFIG:-} == /run/node/* ]] || complain "Run this with: make test-node NODE_TESTS=$BATS_TEST_FILENAME" || exit

teardown() { [[ ${BATS_TEST_COMPLETED:-} ]] || kubectl get pods,pvc --all-namespaces; }
teardown_file() { kill_processes; }

# also_known_as NAME:TAG...: more names for trainhook's image, in place of a registry.
also_known_as() {
    local image name
    image=$(ctr images list --quiet | grep -m 1 '/library/trainhook:')
    for name in "$@"; do
        [[ $name == */* ]] || name=${image%/*}/$name
        ctr images tag "$image" "$name"
    done
}

# is_handled NAMESPACE
is_handled() { kubectl create -n "$1" --dry-run=server -f examples/tutorial/job.yaml -o yaml | grep trainhook.io/plan; }

install_chart() {
    helm install trainhook manifests/chart -n trainhook-system --create-namespace --set replicas=1 --wait
    wait_for is_handled default
}

# outcome_of JOB [KUBECTL_FLAG...]: Complete or Failed. It fails while the job is neither.
outcome_of() { kubectl get job "$@" -o 'jsonpath={.status.conditions[?(@.status=="True")].type}' | grep -owE 'Complete|Failed'; }

# assert_ends OUTCOME JOB [KUBECTL_FLAG...]: waits for its end, and leaves its main container's log in $output.
assert_ends() {
    wait_for outcome_of "${@:2}" || complain "$(kubectl describe pods -l "job-name=$2" "${@:3}")" || return 1
    [[ $(outcome_of "${@:2}") == "$1" ]] || complain "$2 did not end as $1:" \
        "$(kubectl logs -l "job-name=$2" "${@:3}" --all-containers --ignore-errors --prefix 2>&1)" || return 1
    # shellcheck disable=SC2034
    output=$(kubectl logs -l "job-name=$2" "${@:3}" -c main --tail -1)
}
