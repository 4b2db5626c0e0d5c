#!/usr/bin/env bats
# `trainhook serve` beside a real API server: readiness, both sources of policies, and its manual.

load lib
load ../load/load.sh

setup_file() {
    make_reviews job
    start_cluster
    apply_crds manifests/crds.yaml
    sed 's/name: platform/name: stored/; s/GENERATION/STORED/' test/load/policy.yaml | kubectl apply -f -
    trainhook_kubeconfig
}

setup() { export SERVER=server-$BATS_TEST_NUMBER; }

teardown() {
    is_running apiserver || start_apiserver
    ! is_running "$SERVER" || stop_trainhook
}

# launch_self_managed [FLAG...]
launch_self_managed() {
    spawn "$SERVER" trainhook serve --listen "127.0.0.1:$(trainhook_port)" --shutdown-delay 0 \
        --metrics-listen "127.0.0.1:$(port_of "$SERVER-metrics")" --cert-host 127.0.0.1 \
        --kubeconfig "$(trainhook_kubeconfig)" "$@"
    wait_until_up "$SERVER" curl -fsS "$(metrics_url)/healthz"
}

# documented HEADING: the names in the first column of the tables under it, sorted.
# shellcheck disable=SC2016 # Markdown's backquotes
documented() {
    sed -n "/^## $1\$/,/^## /p" docs/server.md | grep '^| `' | cut -d'|' -f2 |
        grep -oE '`[a-z_-]+' | tr -d '`' | sort -u
}

@test "until the cluster's policies are in, it is unready and admits nothing" {
    stop_apiserver
    launch_trainhook --watch-policies --policies test/load/policy.yaml
    wait_until_up "$SERVER" curl -fsS "$(metrics_url)/healthz"
    assert_equal "$(curl -sS -w '%{http_code}' "$(metrics_url)/readyz" | xargs -d '\n')" \
        "waiting for the cluster's policies 503"
    run -0 trainhook_curl /mutate -i -H 'Content-Type: application/json' --data-binary "@$REVIEWS/job.json"
    assert_contains "$output" "HTTP/1.1 503" "Retry-After: 1" "has not read the cluster's policies"

    start_apiserver
    wait_for trainhook_is_ready
    assert_contains "$(post_review mutate "$REVIEWS/job.json" | patch_of)" '"name":"GENERATION"' '"name":"STORED"'
    metric_is 'trainhook_policies{source="files"}' 1
    metric_is 'trainhook_policies{source="cluster"}' 1
    assert_json "$(log_lines listening)" '.[0] | [.watch_policies, .policies]' '[true, 1]'
    assert_json "$(log_lines reload)" 'map([.source, .policies])' '[["cluster_policies", 1]]'
}

@test "a reload of the files keeps the cluster's policies" {
    write_policy "$WORK/policies/platform.yaml" one
    start_trainhook --watch-policies --policies "$WORK/policies"
    rm "$WORK/policies/platform.yaml"
    wait_for metric_is 'trainhook_policies{source="files"}' 0
    run -0 patch_of <<<"$(post_review mutate "$REVIEWS/job.json")"
    assert_contains "$output" STORED
    assert_lacks "$output" GENERATION
}

@test "until it has a certificate, it is unready and completes no handshake" {
    launch_self_managed --cert-secret not-allowed
    wait_for metric_reaches trainhook_certificate_upkeep_failures_total 1
    assert_contains "$(curl -sS "$(metrics_url)/readyz")" "waiting for a certificate"
    run -35 curl -sSk --max-time 30 "$(trainhook_url)/healthz"
    wait_for grep '"level":"error","event":"issuer"' "$(log_of "$SERVER")"
}

@test "the manual lists every flag" {
    assert_equal "$(documented Flags)" \
        "$(trainhook serve --help | grep -oE '^ +--[a-z-]+' | tr -d ' ' | sort)"
}

@test "the manual lists every metric" {
    launch_self_managed --watch-policies
    assert_equal "$(documented Metrics)" \
        "$(curl -fsS "$(metrics_url)/metrics" | awk '$2 == "TYPE" { print $3 }' | sort)"
}
