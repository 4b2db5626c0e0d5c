# shellcheck shell=bash
# cpu.sh: measuring what a review costs a server, for the parts that post reviews themselves.

# shellcheck source=lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

setting BENCH_ROUNDS 5
setting BENCH_SECONDS 3
setting BENCH_CONNECTIONS 32

# The first and the last core that this script may use.
allowed=$(awk '/^Cpus_allowed_list:/ { print $2 }' /proc/self/status)
# shellcheck disable=SC2034
SERVER_CORE=${allowed%%[,-]*} CLIENT_CORE=${allowed##*[,-]}

# on_core CORE COMMAND...: what COMMAND starts is pinned from birth, so it sizes itself for one core.
on_core() (
    taskset --pid --cpu-list "$1" "$BASHPID" >/dev/null
    "${@:2}"
)

# cpu_of SERVER: user and system time so far, of ended threads too, in microseconds.
cpu_of() {
    echo $(($(awk '{ print $14 + $15 }' "/proc/$(pid_of "$1")/stat") * 1000000 / $(getconf CLK_TCK)))
}

# ask REVIEW SERVER URL: prints the patch, and keeps the answer for measure_cpu.
ask() {
    curl -fsS --max-time 60 --cacert "$(trainhook_ca)" -H 'Content-Type: application/json' \
        --data-binary "@${REVIEWS[$1]}" "$3" | tee "$WORK/$1.$2.answer" |
        jq -r '.response | if .allowed then .patch // ("[]" | @base64) | @base64d else error(tojson) end'
}

# patched REVIEW: its object after the patch on standard input, as kubectl applies it.
patched() {
    jq .request.object "${REVIEWS[$1]}" >"$WORK/object.json"
    kubectl patch --local -f "$WORK/object.json" --type json -p "$(cat)" -o json --show-managed-fields |
        without_plan
}

# measure_cpu REVIEW SERVER COUNT URL: prints a sample.
measure_cpu() {
    local before used size
    before=$(cpu_of "$2")
    on_core "$CLIENT_CORE" send_load "$3" 200 --clients "$BENCH_CONNECTIONS" --data "${REVIEWS[$1]}" "$4"
    used=$(($(cpu_of "$2") - before))
    # A refusal has status 200 too, but not the length of the answer that was checked.
    size=$(stat -c %s "$WORK/$1.$2.answer")
    grep -qF "($(($3 * size))) data" "$WORK/summary" ||
        complain "$2 did not give $3 answers of $size bytes:" "$(grep ^traffic "$WORK/summary")"
    : >"$(log_of "$2")"
    cut -f 3 "$WORK/times" | jq -cs -L "$BENCH" --argjson count "$3" --arg review "$1" --arg server "$2" \
        --argjson used "$used" --argjson rate "$(awk '/^finished in/ { print $4 }' "$WORK/summary")" '
        include "report";
        {$review, $server, $rate, cpu: ($used / $count), p50: percentile(0.5), p99: percentile(0.99)}'
}

# measure_rounds PART: prints the samples of the part's `measure REVIEW SERVER COUNT`, for each line
# of its `shuffled_pairs`.
measure_rounds() {
    local round review server
    local -A rate
    # The warm-up also tells how many requests fill a round.
    while read -r review server; do
        rate[$review.$server]=$(measure "$review" "$server" $((BENCH_CONNECTIONS * 30)) | jq '.rate | ceil')
    done < <(shuffled_pairs)
    for ((round = 1; round <= BENCH_ROUNDS; round++)); do
        progress "$1: round $round of $BENCH_ROUNDS"
        while read -r review server; do
            measure "$review" "$server" $((rate[$review.$server] * BENCH_SECONDS + BENCH_CONNECTIONS))
        done < <(shuffled_pairs)
    done
}
