#!/usr/bin/env bats
# The release build under strain: its memory, and how it is hardened. Sanitizers would hide both.

load ../e2e/lib
load ../e2e/deployed
load ../load/load.sh

# A limit of 256 MiB also has to hold what the kernel keeps for sockets and threads.
MOST_KIB=$((224 * 1024))

setup_file() { prepare_load; }

setup() {
    export SERVER=server-$BATS_TEST_NUMBER TRAINHOOK_PROGRAM=$BUILDS/release/trainhook
    prepare_load
}

teardown() { ! is_running "$SERVER" || stop_trainhook; }

memory_below() { (($(memory_kib "$1") < $2)) || complain "$1 is $(memory_kib "$1") KiB, not below $2"; }

assert_ordinary_requests_pass() {
    assert_json "$(run_load 120 2 "$1" 50 "${ORDINARY_REQUESTS[@]}")" '[.allowed, .no_handshake]' "[$1, 0]"
}

@test "eight clients with the worst bodies are refused in bounded memory, beside ordinary ones" {
    start_trainhook --policies test/load/policy.yaml
    prlimit --pid "$(pid_of "$SERVER")" --data=$((256 * 1024 * 1024))
    start_load worst 8 1000 "${WORST_REQUESTS[@]}"
    start_load ordinary 2 50 "${ORDINARY_REQUESTS[@]}"
    WAIT_SECONDS=120 wait_for metric_reaches 'trainhook_http_errors_total{code="413"}' 10
    assert_json "$(finish_client ordinary)" '[.allowed > 100, .requests - .allowed]' '[true, 0]'
    assert_json "$(finish_client worst)" '[.refused > 0, .requests - .refused - .rejected - .busy]' '[true, 0]'
    memory_below VmHWM "$MOST_KIB"

    wait_for metric_is trainhook_request_memory_bytes 0
    wait_for memory_below VmRSS $((24 * 1024))
}

@test "many more such clients take no more memory" {
    start_trainhook --policies test/load/policy.yaml
    start_load worst 64 1000 "${WORST_REQUESTS[@]}"
    wait_for metric_reaches 'trainhook_http_errors_total{code="503"}' 10
    assert_ordinary_requests_pass 100
    memory_below VmHWM "$MOST_KIB"
    stop_process worst KILL
}

@test "an active client is served beside 1,000 idle connections, which stay" {
    start_trainhook --policies test/load/policy.yaml
    start_crowd idle 1000 idle
    assert_ordinary_requests_pass 1000
    memory_below VmHWM $((96 * 1024))
    assert_equal "$(finish_client idle)" "closed by the server: 0"
    wait_for memory_below VmRSS $((24 * 1024))
}

@test "an active client is served beside 1,000 slow senders and 1,000 stalled handshakes" {
    start_trainhook --policies test/load/policy.yaml
    start_crowd slow 1000 slow
    start_crowd silent 1000 silent
    wait_for metric_reaches trainhook_connections 1000
    assert_ordinary_requests_pass 1000
    memory_below VmHWM "$MOST_KIB"
    stop_process slow
    stop_process silent
}

@test "connections that have closed leave nothing behind" {
    start_trainhook --policies test/load/policy.yaml
    connect() { assert_json "$(run_load 240 1 "$1" 1 "${ORDINARY_REQUESTS[@]}")" .allowed "$1"; }
    connect 500
    before=$(memory_kib VmRSS)
    # At 200 bytes each, these would come to over 1 MiB.
    connect 6000
    wait_for memory_below VmRSS $((before + 600))
}

@test "a short soak leaves RSS flat" {
    run -0 test/load/soak 10000 240
    assert_contains "$output" "growth after the first round"
}

@test "the release build is hardened" {
    run -0 readelf --wide --program-headers --dynamic --dyn-syms "$TRAINHOOK_PROGRAM"
    assert_contains "$output" "Position-Independent Executable" GNU_RELRO BIND_NOW __stack_chk_fail \
        __vsnprintf_chk
    assert_lacks "$output" TEXTREL RPATH RUNPATH
    assert_equal "$(awk '$1 == "GNU_STACK" { print $7 }' <<<"$output")" RW
}

# Last, since a server that starts after it would be given the control plane.
@test "namespaces that fill the quota for policies, reloads and the worst bodies fit together" {
    local round
    start_cluster
    apply_crds manifests/crds.yaml
    start_trainhook --policies test/load/policy.yaml --watch-policies
    full_namespaces {1..100}
    wait_for metric_reaches trainhook_policies_rejected 80
    restart_trainhook --policies test/load/policy.yaml --watch-policies
    memory_below VmHWM $((48 * 1024))

    start_load worst 8 1000 "${WORST_REQUESTS[@]}"
    for round in {1..10}; do
        env_policy ClusterTrainingPolicy round "$round" | kubectl apply -f -
        wait_for metric_reaches 'trainhook_reloads_total{source="cluster_policies",result="success"}' $((round + 1))
    done
    WAIT_SECONDS=120 wait_for metric_reaches 'trainhook_http_errors_total{code="413"}' 10
    stop_process worst KILL
    echo "peak RSS: $(memory_kib VmHWM) KiB"
    memory_below VmHWM "$MOST_KIB"
}
