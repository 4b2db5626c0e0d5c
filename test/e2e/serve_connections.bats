#!/usr/bin/env bats
# `trainhook serve`: connections that do nothing, too many of them, and the shutdown.

load lib
load ../load/load.sh

setup_file() { make_reviews job pod; }

setup() { export SERVER=server-$BATS_TEST_NUMBER; }

teardown() { stop_trainhook; }

dropped() { echo "trainhook_connections_dropped_total{reason=\"$1\"}"; }
port_is_closed() { trainhook_curl /healthz; (($? == 7)); }

@test "slow senders and stalled handshakes are dropped, and idle connections outlast them" {
    start_trainhook
    start_crowd idle 5 idle
    start_crowd slow 5 slow
    start_crowd silent 5 silent
    wait_for has_ended slow
    wait_for has_ended silent
    metric_is "$(dropped slow)" 5
    metric_is "$(dropped handshake)" 5
    assert_equal "$(finish_client idle)" "closed by the server: 0"
}

@test "at the limit, a newcomer takes the place of whoever has waited longest" {
    # The limit is half of the descriptors.
    (ulimit -n 200 && launch_trainhook)
    wait_until_up "$SERVER" trainhook_is_ready
    assert_json "$(log_lines listening)" '.[0].max_connections' 100
    start_crowd early 30 idle
    start_crowd late 100 idle
    wait_for has_ended early
    assert_json "$(post_review mutate "$REVIEWS/job.json")" .response.allowed true
    metric_is "$(dropped crowded)" 31
    stop_process late
}

@test "a low soft limit on descriptors is raised" {
    (ulimit -Sn 200 && launch_trainhook)
    wait_until_up "$SERVER" trainhook_is_ready
    start_crowd many 250 idle
    wait_for metric_is trainhook_connections 250
    stop_process many
}

@test "after SIGTERM it is unready but serves, and ends each connection with its answer" {
    start_trainhook --shutdown-delay 10m
    assert_lacks "$(trainhook_curl /healthz -i)" "Connection: close"
    signal_process "$SERVER" TERM
    wait_for metric_is trainhook_ready 0
    run -22 curl -sS --fail-with-body "$(metrics_url)/readyz"
    assert_contains "$output" 503 "shutting down"
    assert_contains "$(trainhook_curl /healthz -i)" "200 OK" "Connection: close"
    assert_json "$(post_review mutate "$REVIEWS/job.json")" .response.allowed true

    signal_process "$SERVER" TERM
    assert_equal "$(exit_status_of "$SERVER")" 0
    assert_equal "$(jq -r .event "$(log_of "$SERVER")" | xargs)" "listening stopping decision stopped"
}

@test "a request under way is answered before the exit, and new clients are refused" {
    start_trainhook
    mkfifo "$WORK/body"
    spawn upload curl -sSv --max-time 60 --cacert "$(trainhook_ca)" -X POST -T "$WORK/body" \
        -H 'Content-Type: application/json' "$(trainhook_url)/mutate"
    {
        wait_for grep "100 Continue" "$(log_of upload)"
        signal_process "$SERVER" TERM
        wait_for port_is_closed
        cat "$REVIEWS/job.json"
    } >"$WORK/body"
    assert_equal "$(exit_status_of upload)" 0
    assert_contains "$(cat "$(log_of upload)")" '"allowed":true'
    assert_equal "$(exit_status_of "$SERVER")" 0
}

@test "no request that was sent is lost in a shutdown, and idle connections do not hold it up" {
    start_trainhook --shutdown-delay 1s
    start_crowd sleepers 5 idle
    start_load steady 4 1000000 "$(requests mutate job)" "$(requests mutate pod)"
    wait_for metric_reaches trainhook_requests_total 100
    signal_process "$SERVER" TERM
    assert_equal "$(exit_status_of "$SERVER")" 0
    assert_json "$(finish_client steady)" '[.lost, .requests - .allowed]' '[0, 0]'
    assert_json "$(log_lines decision)" length "$(finish_client steady | jq .requests)"
}

@test "SIGINT stops it with no delay" {
    start_trainhook --shutdown-delay 10m
    signal_process "$SERVER" INT
    assert_equal "$(exit_status_of "$SERVER")" 0
}
