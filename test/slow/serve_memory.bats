#!/usr/bin/env bats
# The release build under strain: its memory, and how it is hardened. Sanitizers would hide both.

load ../e2e/lib
load ../e2e/bulk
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

# many_namespaces FIRST LAST: each with the TrainingPolicy on standard input.
many_namespaces() {
    jq -c --argjson first "$1" --argjson last "$2" 'range($first; $last + 1) as $number |
        {object: (.metadata = {name: "team", namespace: "team-\($number)"})}' >"$WORK/policies"
    jq -c '{object: {apiVersion: "v1", kind: "Namespace", metadata: {name: .object.metadata.namespace}}}' "$WORK/policies" |
        create_all >/dev/null
    create_all <"$WORK/policies" | jq -c 'select(.refusal) | {cause: .refusal.message, example: ""}' | assert_no_faults
}

# job_in NAMESPACE: the answer to the review of a job there.
job_in() { training_job | jq '.spec.parallelism = 2' | NAMESPACE=$1 review_of | post_review mutate; }

# has_reasons EXPECTED: how many policies have each.
has_reasons() {
    assert_json "$(kubectl get tp -A --no-headers | awk '{ print $4 }' | jq -Rn '[inputs]')" \
        'group_by(.) | map({key: .[0], value: length}) | from_entries' "$1"
}

team_policy() {
    if [[ -n ${TRAINHOOK_UPSTREAM:-} ]]; then
        to_json "$TRAINHOOK_UPSTREAM/faults/many-namespaces/policy.yaml"
    else
        to_json examples/policies/gpu-platform.yaml | jq '.kind = "TrainingPolicy" | .spec.rules = {maxPods: 1, forbiddenVolumeTypes: ["hostPath"]}'
    fi
}

# These two come last, since a server that starts after them would be given the control plane.
@test "10,000 namespaces' policies are in force; and with larger ones that fill the total, reloads and the worst bodies, all fits" {
    local round number
    start_cluster
    apply_crds manifests/crds.yaml
    team_policy | many_namespaces 1 10000
    start_trainhook --policies test/load/policy.yaml --watch-policies
    metric_is 'trainhook_policies{source="cluster"}' 10000
    for number in 1 {997..10000..997} 10000; do
        assert_contains "$(job_in "team-$number")" "TrainingPolicy team-$number/team (maxPods)"
    done
    WAIT_SECONDS=300 wait_for metric_reaches trainhook_policy_status_writes_total 10000
    wait_for has_reasons '{InForce: 10000}'
    echo "peak RSS with 10,000 policies: $(memory_kib VmHWM) KiB"
    memory_below VmHWM $((48 * 1024))

    long_policy team 900 | many_namespaces 10001 10040
    wait_for metric_reaches trainhook_policies_rejected 10
    restart_trainhook --policies test/load/policy.yaml --watch-policies
    number=$(metric trainhook_policies_rejected)
    wait_for has_reasons "{InForce: $((10040 - number)), NoRoom: $number}"
    assert_contains "$(job_in team-10040)" "the TrainingPolicies of all namespaces are larger than 32 MiB"
    assert_contains "$(job_in team-9999)" maxPods

    start_load worst 8 1000 "${WORST_REQUESTS[@]}"
    for round in {1..10}; do
        env_policy ClusterTrainingPolicy round "$round" | kubectl apply -f -
        wait_for metric_reaches 'trainhook_reloads_total{source="cluster_policies",result="success"}' "$round"
    done
    WAIT_SECONDS=120 wait_for metric_reaches 'trainhook_http_errors_total{code="413"}' 10
    stop_process worst KILL
    echo "peak RSS: $(memory_kib VmHWM) KiB"
    memory_below VmHWM "$MOST_KIB"
}

# bulky_policy NAME ENTRIES
bulky_policy() { env_policy ClusterTrainingPolicy "$1" 1 | jq -c --argjson count "$2" '.spec.defaults = [range($count) | {}]'; }

@test "a cluster policy that is too large is refused, and one that does not fit beside the others says so" {
    local number
    start_trainhook --watch-policies
    register_webhooks
    run kubectl create -f <(bulky_policy huge 60000)
    assert_refused "more than the 48 MiB"
    for number in {1..5}; do
        bulky_policy "bulky-$number" 35000 | kubectl create -f -
        ((number == 5)) || kubectl wait --for=condition=Ready "ctp/bulky-$number"
    done
    kubectl wait --for=jsonpath='{.status.conditions[0].reason}'=NotLoaded ctp/bulky-5
    kubectl delete ctp bulky-1
    kubectl wait --for=condition=Ready ctp/bulky-5
}
