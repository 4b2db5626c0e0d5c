#!/usr/bin/env bats
# The policy watch against a scripted API server: one story, told in order.

load lib
load deployed
load mock

# policy NAME VERSION: gives jobs the variable NAME, with the version as its value.
policy() {
    printf '{"metadata":{"name":"%s","uid":"%s","resourceVersion":"%s"},' "$1" "$1" "$2"
    printf '"spec":{"defaults":[{"containers":[{"env":[{"name":"%s","value":"%s"}]}]}]}}' "$1" "$2"
}

answer_list() {
    if once first-page; then
        page 10 next/page "$(policy a 1)"
    elif once after-410; then
        page 40 "" "$(policy b 2),$(policy d 40)"
    elif once after-http-410; then
        page 50 "" "$(policy e 50)"
    elif once after-cut; then
        page 60 "" "$(policy f 60)"
    else
        page 70 "" "$(policy g 70)"
    fi
}

answer_watch() {
    local line
    case $1 in
    10)
        begin_stream && await events
        line="{\"type\":\"ADDED\",\"object\":$(policy c 11)}"$'\n'
        chunk "${line:0:30}" && sleep 0.1 && chunk "${line:30}"
        event DELETED "$(policy a 12)"
        event BOOKMARK '{"metadata":{"resourceVersion":"30"}}'
        end_stream
        ;;
    30) begin_stream && await expire && event ERROR '{"code":410,"reason":"Expired"}' && stall ;;
    40) await gone && refuse 410 Gone "too old" ;;
    50) begin_stream && await cut && chunk '{"type":"DELE' ;;
    *) begin_stream && stall ;;
    esac
}

answer() {
    case $2 in
    */status*) refuse 409 Conflict "it has changed" ;;
    */trainingpolicies\?watch*) begin_stream && sleep 2 && end_stream ;;
    */trainingpolicies*) page 1 "" "" ;;
    *watch=true*) answer_watch "${2##*resourceVersion=}" ;;
    *continue=next%2Fpage) await second-page && page 10 "" "$(policy b 2)" ;;
    *) answer_list ;;
    esac
}

setup_file() {
    start_mock answer answer_list answer_watch policy
    launch_trainhook --watch-policies --pod-check=off --kubeconfig "$MOCK/kubeconfig"
    training_job | review_of >"$WORK/review.json"
    use_tools kubernetes
}

reviews_get() {
    local reply
    reply=$(post_review mutate "$WORK/review.json") &&
        assert_equal "$(patched_object "$WORK/review.json" "$reply" | env_words)" "$1"
}

@test "it is ready only after the last page" {
    wait_for has_had continue=next%2Fpage
    run ! trainhook_is_ready
    touch "$MOCK/second-page"
    wait_for trainhook_is_ready
    reviews_get "a=1 b=2"
}

@test "events apply, and the next watch goes on from the bookmark with no list" {
    touch "$MOCK/events"
    wait_for reviews_get "b=2 c=11"
    wait_for has_had "allowWatchBookmarks=true&timeoutSeconds=20&resourceVersion=30"
    assert_equal "$(requests_with /clustertrainingpolicies?limit)" 2
}

@test "a 410, as an event or as a status, leads to a new list and is no failure" {
    touch "$MOCK/expire"
    wait_for reviews_get "b=2 d=40"
    touch "$MOCK/gone"
    wait_for reviews_get "e=50"
    metric_is trainhook_policy_watch_failures_total 0
}

@test "a cut watch is reported, and followed by a list" {
    touch "$MOCK/cut"
    wait_for reviews_get "f=60"
    has_logged "cannot watch clustertrainingpolicies: the connection to the API server failed"
}

@test "a watch that has died in silence is noticed" {
    wait_for has_logged "cannot watch clustertrainingpolicies: the API server did not answer in time"
    wait_for reviews_get "g=70"
}

@test "stopping does not wait for an open watch" {
    wait_for has_had resourceVersion=70
    WAIT_SECONDS=15 stop_trainhook
}
