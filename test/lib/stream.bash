# stream.bash: submitting jobs without a pause, to a cluster that is being changed.

# submit_until_stopped NAMESPACE: suspended Indexed Jobs, four at a time. Fails if it has to give up.
submit_until_stopped() {
    local round job end=$((SECONDS + 600))
    job=$(jq -n '{apiVersion: "batch/v1", kind: "Job", metadata: {generateName: "stream-", labels: {stream: "yes"}},
        spec: {suspend: true, completionMode: "Indexed", completions: 1, template: {spec: {
            restartPolicy: "Never", containers: [{name: "main", image: "example.com/never-runs"}]}}}}')
    for ((round = 0; round < 1500 && SECONDS < end; round++)); do
        [[ ! -e $WORK/stream.stop ]] || return 0
        kubectl create -n "$1" --validate=false -f - -o name <<<"$job$job$job$job"
        sleep 0.2
    done
    return 1
}

stream_length() { wc -l <"$(log_of stream)"; }
stream_has() { (($(stream_length) >= $1)); }
await_stream() { wait_for stream_has $(($(stream_length) + 20)); }

# start_stream NAMESPACE
start_stream() {
    stop_process stream
    rm -f "$WORK/stream.stop" "$(log_of stream)"
    spawn stream bash -c "$(declare -f submit_until_stopped); submit_until_stopped $1"
    await_stream
}

# assert_stream_lost_none NAMESPACE VARIABLE: ends it. Every job must be stored, with a policy's VARIABLE.
assert_stream_lost_none() {
    await_stream
    touch "$WORK/stream.stop"
    assert_equal "$(exit_status_of stream)" 0
    assert_equal "$(grep -v '^job.batch/stream-' "$(log_of stream)")" ""
    assert_json "$(kubectl get jobs -n "$1" -l stream -o json)" \
        "[.items[] | select(.spec.template.spec.containers[0].env[]?.name == \"$2\")] | length" "$(stream_length)"
    echo "$(stream_length) jobs were submitted, and none was lost"
}

# replicas_in NAMESPACE: the names of trainhook's Pods.
replicas_in() { kubectl get pods -n "$1" -l app.kubernetes.io/name=trainhook -o name; }

# all_replaced NAMESPACE REPLICAS: none of these is left.
all_replaced() {
    local now
    now=$(replicas_in "$1") && [[ $now && $2 ]] && ! grep -xF "$2" <<<"$now"
}
