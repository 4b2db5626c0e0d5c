# lib.bash: what the end-to-end tests have in common. A typical file:
#
#     load lib
#
#     setup_file() {
#         start_cluster training-operator jobset    # leave out for a server that runs alone
#         start_controller_manager                  # if Jobs should get Pods
#         start_trainhook --policies examples/policies
#         register_webhooks
#     }
#
#     setup() { use_new_namespace; }
#
# Tests run in the project's root, with `trainhook` and the control plane's `kubectl` on PATH and a
# scratch folder for the whole file in $WORK. $TRAINHOOK_PROGRAM is the program under test, by default
# the ASan build. The assertions and doc_block are in test/lib, and the rest is in scripts/lib:
#
#     common.sh      wait_for, port_of, spawn, pid_of, log_of, signal_process, stop_process
#     cluster.sh     start_cluster, install_crds, restart_apiserver, account_kubeconfig, as_alice, to_json
#     trainhook.sh   start_trainhook, stop_trainhook, trainhook_url, metrics_url, register_webhooks

bats_require_minimum_version 1.5.0

# shellcheck source=../../scripts/lib/all.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/lib/all.sh"
load "$ROOT/test/lib/assertions"
load "$ROOT/test/lib/docs"

cd "$ROOT" || exit
export WORK=${BATS_FILE_TMPDIR:-$BATS_RUN_TMPDIR}
TRAINHOOK_PROGRAM=$(realpath -m "${TRAINHOOK_PROGRAM:-build/asan/trainhook}")
export TRAINHOOK_PROGRAM
isolate_environment
if [[ ! -d $WORK/bin ]]; then
    mkdir "$WORK/bin"
    for name in trainhook kubectl-trainhook kubectl_complete-trainhook; do
        ln -s "$TRAINHOOK_PROGRAM" "$WORK/bin/$name"
    done
fi

# kubectl and the control plane then spend a fifth less on collecting garbage.
export GOGC=400
# Test files fill the cores already, so more threads would only take turns.
export GOMAXPROCS=1

# The sanitizers' own exit status, 1, would pass for a refusal.
export ASAN_OPTIONS=exitcode=99:log_path=$WORK/sanitizer
export TSAN_OPTIONS=exitcode=99:log_path=$WORK/sanitizer
export UBSAN_OPTIONS=exitcode=99:print_stacktrace=1

# Ends all that the file started. Fails if a server that no test has stopped does not exit with 0, or
# if any run of trainhook left a sanitizer report. A file with its own teardown_file calls this last.
stop_everything() {
    local file result=0
    for file in "$WORK"/processes/*.server; do
        [[ ! -e $file ]] || SERVER=$(basename "$file" .server) stop_trainhook || result=1
    done
    kill_processes
    for file in "$WORK"/sanitizer.*; do
        [[ ! -e $file ]] || complain "$(cat "$file")" || result=1
    done
    return "$result"
}

teardown_file() { stop_everything; }

# use_new_namespace [LABEL=VALUE...]: makes $NAMESPACE for this test, and kubectl's default for admin
# and alice.
use_new_namespace() {
    export NAMESPACE=team-$BATS_TEST_NUMBER
    create_namespace "$NAMESPACE" "$@"
    sed -i -E "s/(context: \{cluster: loopback, user: [a-z]+).*/\1, namespace: $NAMESPACE}/" \
        "$(kubeconfig_of admin)" "$(kubeconfig_of alice)"
}

# let_alice VERBS RESOURCES [KUBECTL_FLAG...]: one more right in the current namespace, as
# `kubectl create role` takes it.
let_alice() {
    local role=right-$SRANDOM name
    kubectl create role "$role" --verb "$1" --resource "$2" "${@:3}" >/dev/null &&
        kubectl create rolebinding "$role" --role "$role" --user alice >/dev/null || return 1
    name=$(kubectl get role "$role" -o 'jsonpath={.rules[0].resourceNames[0]}')
    wait_for as_alice kubectl auth can-i "${1%%,*}" "${2%%,*}${name:+/$name}"
}

# --- Reviews ---

# trainhook_curl PATH [CURL_ARGUMENT...]
trainhook_curl() {
    curl -sS --max-time 60 --cacert "$(trainhook_ca)" "${@:2}" "$(trainhook_url)$1"
}

# post_review mutate|validate [FILE]: prints the answer. Fails unless its status is 200.
post_review() {
    trainhook_curl "/$1?timeout=30s" --fail-with-body -H 'Content-Type: application/json' \
        --data-binary "@${2:--}"
}

# review_of [USER]: wraps the JSON object on standard input in the review of its creation.
review_of() {
    jq --arg user "${1:-alice}" --arg namespace "${NAMESPACE:-default}" '
        (.apiVersion | split("/") | {group: (.[-2] // ""), version: .[-1]}) as $api | {
            apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview",
            request: {
                uid: "00000000-0000-4000-8000-000000000000", operation: "CREATE", dryRun: false,
                kind: ($api + {kind}),
                resource: ($api + {resource: (.kind | ascii_downcase | sub("y$"; "ie") + "s")}),
                name: (.metadata.name // ""), namespace: (.metadata.namespace // $namespace),
                userInfo: {username: $user}, object: ., oldObject: null}}'
}

# patch_of: the JSON Patch in the answer on standard input, or [].
patch_of() { jq -r '.response.patch // ("[]" | @base64) | @base64d'; }

# patched_object REVIEW_FILE ANSWER: the review's object after the answer's patch, as the API
# server's own library applies it. Needs `use_tools kubernetes` or start_cluster.
patched_object() {
    jq .request.object "$1" |
        kubectl patch --local -f - --type json --patch-file <(patch_of <<<"$2") -o json
}
