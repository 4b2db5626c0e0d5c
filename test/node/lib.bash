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
