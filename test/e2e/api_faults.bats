#!/usr/bin/env bats
# Requests that need an API server which misbehaves. The job's namespace picks the fault.
# shellcheck disable=SC2016

load lib
load jobs
load deployed
load mock

answer() {
    local namespace=${2#*/namespaces/}
    case "$1 ${namespace%%/*} $2" in
    *" together "*) hold_for /together/ && answer "$1" "${2/together/healthy}" ;;
    *" beside "*) hold_for customresourcedefinitions && reply 201 {} ;;
    GET*/customresourcedefinitions/*) refuse 404 NotFound "no such CRD" ;;
    GET*/persistentvolumeclaims\?* | GET*/resourcequotas\?*) page 1 "" "" ;;
    GET*/persistentvolumeclaims/*) refuse 404 NotFound "no such claim" ;;
    *" forbidden "*) refuse 403 Forbidden "the account may not" ;;
    *" conflict "*) refuse 409 Conflict "the quota has been modified" ;;
    *" throttled "*) refuse 429 TooManyRequests "slow down" "Retry-After: 1" ;;
    *" broken "*) refuse 500 InternalError "etcd is away" ;;
    *" cut "*) begin_stream && chunk '{"kind":' ;;
    *" silent "*) ;;
    *" stalled"*) stall ;;
    *" briefly "*) if once briefly; then refuse 429 Busy "" "Retry-After: 1"; else reply 201 {}; fi ;;
    *) reply 201 {} ;;
    esac
}

# hold_for TEXT: until the expected number of requests with it have come. So one that is sent only
# after this one's answer never comes in time.
hold_for() {
    until (($(grep -c "$1" "$FOLDER/requests") >= $(<"$FOLDER/expected") || SECONDS > 20)); do sleep 0.2; done
}

setup_file() {
    start_mock answer hold_for
    start_trainhook --kubeconfig "$MOCK/kubeconfig"
    use_tools kubernetes
    training_job | jq '.metadata += {uid: "u1", annotations: {"trainhook.io/volume-claim-templates": ([{
        metadata: {name: "data"}, mountPath: "/data",
        spec: {accessModes: ["ReadWriteOnce"], resources: {requests: {storage: "1Gi"}}}}] | tojson)}}' |
        review_of >"$WORK/submitted.json"
    patched_object "$WORK/submitted.json" "$(post_review mutate "$WORK/submitted.json")" >"$WORK/job.json"
}

# send ENDPOINT NAMESPACE TIMEOUT: the object on standard input.
send() {
    NAMESPACE=$2 review_of | trainhook_curl "/$1?timeout=$3s" --fail-with-body --max-time "$3" \
        -H 'Content-Type: application/json' --data-binary @-
}

# submit NAMESPACE [TIMEOUT]: /validate, which creates a claim in a dry run.
submit() { send validate "$1" "${2:-5}" <"$WORK/job.json"; }

# admit_pod NAMESPACE [TIMEOUT]: /mutate, which reads the job.
admit_pod() {
    jq '{apiVersion: "v1", kind: "Pod"} + .spec.template * {metadata: {
        name: "train-0-abcde", annotations: {"batch.kubernetes.io/job-completion-index": "0"},
        ownerReferences: [{apiVersion, kind, name: "train", uid: "u1", controller: true}]}}' \
        "$WORK/job.json" | send mutate "$1" "${2:-5}"
}

# both_are_refused NAMESPACE CAUSE
both_are_refused() {
    run -0 submit "$1"
    assert_contains "$(jq -r 'select(.response.allowed == false).response.status.message' <<<"$output")" \
        "cannot create persistentvolumeclaims" "in $1: $2"
    run -0 admit_pod "$1"
    assert_contains "$(jq -r 'select(.response.allowed == false).response.status.message' <<<"$output")" \
        "cannot get jobs \"train\" in $1: $2"
}

@test "403" { both_are_refused forbidden "the API server answered 403: the account may not"; }
@test "409" { both_are_refused conflict "the API server answered 409: the quota has been modified"; }
@test "500" { both_are_refused broken "the API server answered 500: etcd is away"; }
@test "a cut answer" { both_are_refused cut "the connection to the API server failed"; }
@test "no answer" { both_are_refused silent "the connection to the API server failed"; }
@test "a stall" { both_are_refused stalled "the API server did not answer in time"; }

@test "429 is waited out while there is time" {
    both_are_refused throttled "the API server"
    has_had "GET /apis/batch/v1/namespaces/throttled/" 2
    assert_json "$(submit briefly 30)" .response.allowed true
    assert_equal "$(requests_with "POST /api/v1/namespaces/briefly/persistentvolumeclaims")" 2
}

@test "stalled requests hold up no others" {
    local number stalled=()
    for number in {1..16}; do
        admit_pod "stalled-$number" 20 >"$BATS_TEST_TMPDIR/$number" 3>&- &
        stalled+=($!)
    done
    wait_for has_had /namespaces/stalled- 16
    assert_json "$(submit healthy 30)" .response.allowed true
    assert_equal "$(cat "$BATS_TEST_TMPDIR"/*)" ""
    for number in "${stalled[@]}"; do wait "$number"; done
    assert_equal "$(grep -l "did not answer in time" "$BATS_TEST_TMPDIR"/* | wc -l)" 16
}

pods_skipped() { metric_of 'trainhook_checks_skipped_total{check="pod"}'; }

@test "whatever the fault, a job that needs no other read is admitted in time, and the check is counted as skipped" {
    local namespace before
    before=$(pods_skipped)
    for namespace in forbidden broken cut silent stalled; do
        assert_json "$(job pytorchjob plain | send validate "$namespace" 4)" .response.allowed true
    done
    assert_equal "$(pods_skipped)" $((before + 5))
}

@test "a job's templates, its claims and its quotas are asked about in one round trip" {
    local wide='.spec.replicatedJobs |= [range(10) as $n | .[0] | .name = "r\($n)" |
        .template.spec.template.spec.nodeSelector.pool = "p\($n)"] | claims([claim("a", "b")])'
    # Ten templates, a dry run of each claim template, two lists of claims, and the quotas.
    echo 15 >"$MOCK/expected"
    job jobset wide "$wide" | review_of >"$WORK/wide.json"
    before=$(pods_skipped)
    run -0 send validate together 10 < <(patched_object "$WORK/wide.json" "$(post_review mutate "$WORK/wide.json")")
    assert_json "$output" .response.allowed true
    assert_equal "$(requests_with /together/) $(pods_skipped)" "15 $before"
}

@test "a submit reads the CRD beside its other calls, while a stalled one is reading it too" {
    local stalled merged='overrides([{nodeSelector: {pool: "gpu"}}])'
    before=$(pods_skipped)
    echo $(($(requests_with customresourcedefinitions) + 2)) >"$MOCK/expected"
    job pytorchjob slow "$merged" | send validate stalled-reader 10 >/dev/null 3>&- &
    stalled=$!
    wait_for has_had /stalled-reader/podtemplates
    job pytorchjob quick "$merged" | send validate beside 10
    wait "$stalled"
    assert_equal "$(pods_skipped)" $((before + 1))
}

@test "each kind of failure is counted" {
    local outcome
    for outcome in denied throttled server_error timeout broken; do
        (($(metric_of "trainhook_api_requests_total{outcome=\"$outcome\"}") > 0))
    done
}
