#!/usr/bin/env bats
# The public manifests of $TRAINHOOK_UPSTREAM/corpus, as dry runs under the CRDs that its index names.
# shellcheck disable=SC2016

load ../e2e/lib
load ../e2e/bulk

CORPUS=$TRAINHOOK_UPSTREAM/corpus

# corpus FILTER [JQ_ARGUMENT...]
corpus() { jq -c -L test/e2e -L test/upstream "include \"corpus\"; $1" "${@:2}"; }

# manifests_for CRD_SETS
manifests_for() {
    local rows
    rows=$(awk -F '\t' -v sets="$1" '$7 == sets' "$CORPUS/index.tsv")
    cut -f 1 <<<"$rows" | while read -r file; do echo --- && cat "$CORPUS/$file"; done | to_json - |
        jq -cs --arg rows "$rows" '[., ($rows | split("\n") | map(split("\t")))] | transpose[] |
            {object: .[0], file: .[1][0], listed: (.[1][7] | startswith("refused"))}'
}

# submit_all CRD_SETS: adds the answers to $WORK/{unhooked,pods,bare,ruled}.
submit_all() {
    local sets stock=trainer-2.0
    [[ $1 != *trainer-2.3 ]] || stock=trainer-2.3
    IFS=, read -ra sets <<<"$1"
    kubectl delete crd --all >/dev/null
    install_crds "${sets[@]}"
    wait_for kubectl apply --server-side -f "$TRAINHOOK_UPSTREAM/runtimes/$stock.yaml"
    manifests_for "$1" >"$WORK/manifests"
    corpus runtimes -s "$WORK/manifests" | create_all >/dev/null
    kubectl get clustertrainingruntimes,trainingruntimes -o json >"$WORK/runtimes.json"

    # The webhooks leave kube-system alone.
    corpus 'jobs | into("kube-system")' -s "$WORK/manifests" | create_all dryRun=All | tee -a "$WORK/unhooked" |
        corpus 'pods($stored[0].items)' --slurpfile stored "$WORK/runtimes.json" | create_all dryRun=All >>"$WORK/pods"
    corpus 'jobs | into("default")' -s "$WORK/manifests" >"$WORK/jobs"
    restart_trainhook
    create_all dryRun=All <"$WORK/jobs" >>"$WORK/bare"
    restart_trainhook --policies "$CORPUS/platform-policy.yaml"
    create_all dryRun=All <"$WORK/jobs" >>"$WORK/ruled"
}

setup_file() {
    set -o pipefail
    start_cluster
    # The manifests name accounts and classes that this cluster lacks.
    restart_apiserver --disable-admission-plugins ServiceAccount,Priority,RuntimeClass
    start_trainhook
    register_webhooks
    for sets in $(tail -n +2 "$CORPUS/index.tsv" | cut -f 7 | sort -u); do submit_all "$sets"; done
}

setup() { set -o pipefail; }

@test "every manifest is sent, and Kubernetes alone accepts it" {
    assert_equal "$(wc -l <"$WORK/bare")" "$(tail -n +2 "$CORPUS/index.tsv" | wc -l)"
    corpus 'fault(.refusal.message // empty)' "$WORK/unhooked" | assert_no_faults
}

@test "with no policy, no job that can start is refused" {
    corpus 'needless_refusal($pods)' --slurpfile pods "$WORK/pods" "$WORK/bare" | assert_no_faults
}

@test "nor is one under a platform's defaults" {
    corpus 'needless_refusal($pods)' --slurpfile pods "$WORK/pods" "$WORK/ruled" | assert_no_faults
}

@test "with no policy, trainhook warns of nothing" {
    corpus 'needless_warnings($unhooked)' --slurpfile unhooked "$WORK/unhooked" "$WORK/bare" | assert_no_faults
}

@test "a TrainJob gets a platform's default resources where a queue counts them, with no warning" {
    corpus 'select(.object.kind == "TrainJob") | fault(.warnings[]? | select(contains(".resources.")))' "$WORK/ruled" |
        assert_no_faults
    # Some runtimes have no trainer that the field reaches.
    assert_json "$(corpus 'map(.created | select(.kind == "TrainJob") |
        select(any(.metadata.annotations["trainhook.io/plan"] | fromjson.pods[].containers[]?; .resources)) |
        .spec.trainer.resourcesPerNode | has("requests"))' -s "$WORK/ruled")" unique '[true]'
}
