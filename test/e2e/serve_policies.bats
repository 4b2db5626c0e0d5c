#!/usr/bin/env bats
# `trainhook serve`: reloading policy files, and what metrics and logs tell of its decisions.

load lib
load ../load/load.sh

SUCCESSES='trainhook_reloads_total{source="policy_files",result="success"}'
FAILURES='trainhook_reloads_total{source="policy_files",result="failure"}'
HEALTHY='trainhook_last_reload_successful{source="policy_files"}'

setup_file() { make_reviews job pod conflict misspelt deletion truncated; }

setup() {
    export SERVER=server-$BATS_TEST_NUMBER
    POLICIES=$BATS_TEST_TMPDIR/policies
    write_policy "$POLICIES/platform.yaml" one
    start_trainhook --policies "$POLICIES"
}

teardown() { stop_trainhook; }

# The value of GENERATION that a job gets now, or "none".
generation() {
    post_review mutate "$REVIEWS/job.json" | patch_of |
        jq -r '[.. | objects | select(.name == "GENERATION").value][0] // "none"'
}

generation_is() { assert_equal "$(generation)" "$1"; }

@test "a changed, a removed and an added file each take effect" {
    generation_is one
    write_policy "$POLICIES/platform.yaml" two
    wait_for generation_is two
    rm "$POLICIES/platform.yaml"
    wait_for generation_is none
    metric_is 'trainhook_policies{source="files"}' 0
    write_policy "$POLICIES/team/more.yml" three
    wait_for generation_is three
    wait_for metric_is "$SUCCESSES" 3
}

@test "the log gives the number of policies, and warns when the files hold none" {
    local warning="[\"warning\", 0, \"there is no policy in $POLICIES, so none from files is in force\"]"
    rm "$POLICIES/platform.yaml"
    wait_for metric_is "$SUCCESSES" 1
    metric_is "$HEALTHY" 1
    restart_trainhook --policies "$POLICIES"
    write_policy "$POLICIES/platform.yaml" two
    wait_for metric_is "$SUCCESSES" 1
    assert_json "$(log_lines listening)" 'map([.level, .policies, .message])' "[[\"info\", 1, null], $warning]"
    assert_json "$(log_lines reload)" 'map([.level, .policies, .message])' "[$warning, [\"info\", 1, null]]"
}

@test "a mounted ConfigMap's swap takes effect" {
    write_policy "$POLICIES/..1/platform.yaml" mounted
    write_policy "$POLICIES/..2/platform.yaml" swapped
    ln -s ..1 "$POLICIES/..data"
    ln -sf ..data/platform.yaml "$POLICIES/platform.yaml"
    wait_for generation_is mounted
    ln -s ..2 "$POLICIES/..data_tmp" && mv -T "$POLICIES/..data_tmp" "$POLICIES/..data"
    wait_for generation_is swapped
}

@test "SIGHUP loads the files again, changed or not" {
    signal_process "$SERVER" HUP
    wait_for metric_is "$SUCCESSES" 1
    assert_json "$(log_lines reload)" 'map([.source, .result])' \
        '[["certificate", "success"], ["policy_files", "success"]]'
}

@test "a bad reload keeps the whole last good set, and shows in a metric and the log" {
    echo 'kind: [' >"$POLICIES/bad.yaml"
    write_policy "$POLICIES/platform.yaml" two
    wait_for metric_reaches "$FAILURES" 1
    metric_is "$HEALTHY" 0
    generation_is one
    trainhook_is_ready
    assert_json "$(log_lines reload)" '.[0] | [.level, .result]' '["error", "failure"]'
    assert_contains "$(log_lines reload)" "$POLICIES/bad.yaml:"

    rm "$POLICIES/bad.yaml"
    wait_for metric_is "$HEALTHY" 1
    generation_is two

    rm -r "$POLICIES"/platform.yaml "$POLICIES"
    wait_for metric_is "$HEALTHY" 0
    generation_is two
}

@test "no request is lost while policies are reloaded" {
    start_load steady 2 1000000 "$(requests mutate job)"
    local round
    for round in {1..6}; do
        write_policy "$POLICIES/platform.yaml" "round-$round"
        signal_process "$SERVER" HUP
        wait_for generation_is "round-$round"
    done
    assert_json "$(finish_client steady)" '[.allowed > 0, .requests - .allowed]' '[true, 0]'
}

@test "metrics count decisions by step, kind and outcome, and refusals by policy" {
    local name
    for name in job job pod conflict misspelt deletion; do post_review mutate "$REVIEWS/$name.json"; done
    post_review validate "$REVIEWS/conflict.json"
    run -22 post_review mutate "$REVIEWS/truncated.json"
    run -0 curl -fsS "$(metrics_url)/metrics"
    assert_equal "$(grep -E '^trainhook_(requests|policy_refusals|http_errors)_total' <<<"$output" | LC_ALL=C sort)" \
        'trainhook_http_errors_total{code="400"} 1
trainhook_policy_refusals_total{policy="ClusterTrainingPolicy platform"} 2
trainhook_requests_total{endpoint="mutate",step="job",kind="PyTorchJob",outcome="patched"} 2
trainhook_requests_total{endpoint="mutate",step="job",kind="PyTorchJob",outcome="refused"} 2
trainhook_requests_total{endpoint="mutate",step="other",kind="other",outcome="allowed"} 1
trainhook_requests_total{endpoint="mutate",step="pod",kind="PyTorchJob",outcome="patched"} 1
trainhook_requests_total{endpoint="validate",step="job",kind="PyTorchJob",outcome="refused"} 1'
    assert_contains "$output" 'trainhook_request_duration_seconds_bucket{endpoint="mutate",le="+Inf"} 6' \
        'trainhook_request_duration_seconds_count{endpoint="validate"} 1'
    run -1 grep -vE '^(# (HELP|TYPE) trainhook_[a-z_]+ .+|trainhook_[a-z_]+(\{([a-z]+="[^"]*",?)+\})? [0-9.]+)$' <<<"$output"
}

@test "a decision is one JSON line, with no variable's value" {
    post_review mutate "$REVIEWS/job.json"
    assert_contains "$(post_review mutate "$REVIEWS/conflict.json")" private-interface enforced-interface
    assert_json "$(log_lines decision)" '.[1] | del(.time, .duration_us)' \
        "$(doc_block docs/server.md '"event":"decision"') | del(.time, .duration_us)"
    assert_json "$(log_lines decision)" 'map(.outcome)' '["patched", "refused"]'
    assert_lacks "$(cat "$(log_of "$SERVER")")" private- enforced-interface
}

@test "a sender's text stays text in the log, and stays out of the metrics" {
    jq '.request |= (.kind.kind = "Odd\"}\n" | .name = "x" * 100000 | .userInfo.username = "a\n{\"b\":1}")' \
        "$REVIEWS/job.json" | post_review mutate
    assert_equal "$(wc -l <"$(log_of "$SERVER")")" 2
    assert_json "$(log_lines decision)" '.[0] | [.user, (.name | length < 2000)]' '["a\\n{\"b\":1}", true]'
    assert_lacks "$(curl -fsS "$(metrics_url)/metrics")" Odd
}
