#!/usr/bin/env bats
# ThreadSanitizer over everything that the server's threads share. A report fails the file.

load ../e2e/lib
load ../load/load.sh

setup_file() {
    export TRAINHOOK_PROGRAM=$BUILDS/tsan/trainhook
    prepare_load
    start_cluster
    apply_crds manifests/crds.yaml
}

setup() {
    export SERVER=server-$BATS_TEST_NUMBER TRAINHOOK_PROGRAM=$BUILDS/tsan/trainhook
    TSAN_OPTIONS+=:suppressions=$ROOT/test/load/tsan.supp
    prepare_load
}

teardown() { ! is_running "$SERVER" || stop_trainhook; }

reloads() { echo "trainhook_reloads_total{source=\"$1\",result=\"success\"}"; }

# reload_everything ROUND
reload_everything() {
    local source before=()
    for source in policy_files certificate cluster_policies; do before+=("$(metric "$(reloads "$source")")"); done
    write_policy "$WORK/policies/platform.yaml" "round-$1"
    signal_process "$SERVER" HUP
    sed 's/name: platform/name: stored/; s/GENERATION/STORED/' "$WORK/policies/platform.yaml" | kubectl apply -f -
    wait_for metric_reaches "$(reloads policy_files)" $((before[0] + 1))
    wait_for metric_reaches "$(reloads certificate)" $((before[1] + 1))
    wait_for metric_reaches "$(reloads cluster_policies)" $((before[2] + 1))
}

# The review of a Pod of a new Indexed Job, whose count of ranks only the live Job tells.
write_indexed_pod() {
    jq -n '{apiVersion: "batch/v1", kind: "Job", metadata: {name: "shards"}, spec: {
        completionMode: "Indexed", completions: 7, template: {spec: {restartPolicy: "Never",
        initContainers: [{name: "fetch", image: "fetch"}], containers: [{name: "train", image: "train"}]}}}}' |
        kubectl create -f - -o json | jq '.spec.template * {apiVersion: "v1", kind: "Pod", metadata: {
            generateName: "shards-2-", labels: {"trainhook.io/managed": "true"},
            annotations: {"batch.kubernetes.io/job-completion-index": "2"},
            ownerReferences: [{apiVersion, kind, name: "shards", uid: .metadata.uid, controller: true}]}}' |
        review_of >"$REVIEWS/indexed.json"
}

@test "the build under test has ThreadSanitizer" {
    assert_contains "$(readelf --wide --dyn-syms "$TRAINHOOK_PROGRAM")" __tsan_init
}

@test "requests, reloads of every source, an expiring cache and a shutdown share nothing unsafely" {
    local round version
    for _ in 1 2 3 4; do mount_certificate "$WORK/secret"; done
    write_policy "$WORK/policies/platform.yaml" 0
    write_indexed_pod
    start_trainhook --policies "$WORK/policies" --watch-policies --shutdown-delay 1s \
        --tls-cert "$WORK/secret/tls.crt" --tls-key "$WORK/secret/tls.key"
    assert_json "$(post_review mutate "$REVIEWS/indexed.json" | patch_of)" \
        '[.. | objects | select(.name == "TRAINHOOK_NUM_NODES").value]' '["7"]'

    start_load mixed 4 10 "${MIXED_REQUESTS[@]}"
    start_load pods 4 100 "$(requests mutate indexed)"
    start_crowd idle 10 idle
    for version in "$WORK"/secret/..??????; do
        swap_in "$version"
        reload_everything $((++round))
    done
    WAIT_SECONDS=120 wait_for metric_reaches 'trainhook_api_cache_lookups_total{result="miss"}' 3
    metric_reaches 'trainhook_api_cache_lookups_total{result="hit"}' 10

    stop_trainhook
    assert_json "$(finish_client pods)" '.requests - .allowed' 0
    assert_json "$(finish_client mixed)" '.requests - .allowed - .refused - .rejected' 0
    run ! ls "$WORK"/sanitizer.*
}
