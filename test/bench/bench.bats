#!/usr/bin/env bats
# The benchmark still runs, and its checks can fail. Nothing here depends on how long anything takes.

load ../e2e/lib

setup() {
    export BENCH_ROUNDS=1 BENCH_SECONDS=1 BENCH_CONNECTIONS=2 BENCH_POLICIES=5
}

# tables NAME: of the samples on standard input, written as a jq expression.
tables() {
    jq -rn -L test/bench --argjson count 1000 "include \"report\"; [$(cat)] | $1"
}

@test "the trial run of the docs finds that all agree, and prints every table" {
    run -0 bash -ec "$(doc_block docs/performance.md BENCH_ROUNDS=1)"
    assert_contains "$output" \
        "the patches for the job agree" "the patches for the Pod agree" \
        "the results for the job agree" "the results for the Pod agree" \
        "| job | OPA |" "| Pod | trainhook, 10 more policies |" "| RSS loaded, to OPA's |" \
        "| Added by MutatingAdmissionPolicy |" "| Latency added to a Pod, to OPA's, one call each |" \
        "| job | trainhook, the recipes |" "| CPU µs per Pod (range) | Ratio |" "| A TrainJob | " \
        "| 8 | 200 | 8 | 8 |" "| Jobs | Seconds (range) |"
    assert_equal "$(awk -F ' [|] ' '/^[|] with(out)? trainhook/ { print $4 }' <<<"$output" | xargs)" "0 8"
}

@test "newly recorded reviews are as kube-apiserver sends them" {
    make --no-print-directory bench-reviews BENCH_REVIEWS="$WORK"
    assert_json "$(cat "$WORK/job.json")" \
        '.request.object | [.kind, (.metadata | has("managedFields"), (.annotations | keys))]' \
        '["PyTorchJob", true, ["kubectl.kubernetes.io/last-applied-configuration"]]'
    assert_json "$(cat "$WORK/pod.json")" '.request.object.spec.initContainers | map(.env | length)' '[1, 0]'
}

@test "a peer that makes another change is not timed" {
    sed 's/eth1/eth2/' test/bench/policies/opa.rego >"$WORK/other.rego"
    BENCH_REGO=$WORK/other.rego run -2 make bench-serving
    assert_contains "$output" "job.opa and job.trainhook do not agree" eth2
    assert_lacks "$output" "round 1"
}

@test "a review that trainhook leaves alone is not timed" {
    jq '.request.object.spec.initContainers = []' test/bench/inputs/pod.json >"$WORK/plain.json"
    BENCH_POD=$WORK/plain.json run -2 make bench-serving
    assert_contains "$output" "Pod.trainhook is unchanged"
    assert_lacks "$output" "round 1"
}

@test "a size that is no count is refused" {
    BENCH_PODS=1k run -1 test/bench/claims
    assert_contains "$output" "BENCH_PODS must be a number from 1 to 999999, not 1k"
}

@test "the serving tables hold medians, and their ratios" {
    run -0 tables serving <<'SAMPLES'
        ({review: ("job", "Pod", "unlike", "recipes"), rate: 5000, p50: 6040, p99: 9960} |
            . + {server: "trainhook", cpu: (900, 100, 200)},
            . + {server: ("crowded", "recipes"), cpu: 500}, . + {server: "opa", cpu: (1500, 1700)}),
        {server: ("trainhook", "crowded"), idle: 10240, loaded: 20480},
        {server: "opa", idle: 40960, loaded: 51200}
SAMPLES
    assert_contains "$output" \
        "| job | trainhook | 200 (100 to 900) | 5,000 | 6.0 | 10.0 |" \
        "| OPA | 40.0 | 50.0 |" \
        "| CPU per Pod, to OPA's | 0.125 |" \
        "| RSS loaded, to OPA's | 0.400 |" \
        "| CPU per job, with 1,000 more policies to without | 2.500 |"
}

@test "added latency is counted from the baseline of the same round" {
    run -0 tables latency <<'SAMPLES'
        {review: ("job", "Pod")} + (
            {variant: "baseline", times: ([1000, 2000, 90000], [5000])},
            {variant: ("one-call", "both-calls"), times: ([3000], [8000])},
            {variant: "opa", times: ([6000], [9000])},
            {variant: "in-process", times: ([1950], [4950])})
SAMPLES
    assert_contains "$output" \
        "| Added by trainhook, mutating call | 2.00 (1.00 to 3.00) |" \
        "| Added by MutatingAdmissionPolicy | -0.05 (-0.05 to -0.05) |" \
        "| Latency added to a job, to OPA's, one call each | 0.500 |"
}

@test "round trips are the time that the delay adds, in delays" {
    run -0 tables submits <<'SAMPLES'
        {job: "A job", calls: 9} + ({delay: 0, seconds: (0.05, 0.1, 0.9)}, {delay: 1000, seconds: 3.1})
SAMPLES
    assert_contains "$output" "| A job | 9 | 100 | 3,100 | 3.0 |"
}

@test "a Pod's cost is counted from that of the small job" {
    run -0 tables sizes <<'SAMPLES'
        {job: "small", roles: 1, bytes: 10, plan: 5}, {job: "wide", roles: 200, bytes: 2000, plan: 5},
        {server: "trainhook"} + ({review: "small", cpu: 100}, {review: "wide", cpu: (2900, 2800, 3000)})
SAMPLES
    assert_contains "$output" "| 200 | 2,000 | 5 | 2,900 (2,800 to 3,000) | 29.00 |"
}
