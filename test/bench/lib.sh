# shellcheck shell=bash
# lib.sh: what the benchmark's parts have in common. docs/performance.md has the method.

# shellcheck source=../../scripts/lib/all.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/lib/all.sh"
shopt -s inherit_errexit
export LC_ALL=C

BENCH=$ROOT/test/bench
: "${TRAINHOOK_PROGRAM:=$ROOT/build/trainhook}"

# For the parts that take reviews.
# shellcheck disable=SC2034
declare -A REVIEWS=(
    [job]=${BENCH_JOB:-$BENCH/inputs/job.json}
    [Pod]=${BENCH_POD:-$BENCH/inputs/pod.json}
)

# Makes $WORK. When the script ends, so does all that it started.
use_scratch_folder() {
    WORK=$(mktemp -d)
    trap 'kill_processes; rm -rf "$WORK"' EXIT
    isolate_environment
}

# setting NAME DEFAULT: gives the variable its default, and refuses anything but a count.
setting() {
    declare -g "$1=${!1:-$2}"
    [[ ${!1} =~ ^[1-9][0-9]{0,5}$ ]] || complain "$1 must be a number from 1 to 999999, not ${!1}"
}

progress() { echo "$*" >&2; }

# report TABLES COUNT: those of report.jq, from the samples in $WORK/samples.
report() { jq -rs -L "$BENCH" --argjson count "$2" "include \"report\"; $1" "$WORK/samples"; }

machine() { echo "$(nproc) cores of $(lscpu | sed -n 's/^Model name: *//p' | head -n 1)"; }

# memory_of SERVER FIELD, in KiB.
memory_of() { awk -v field="$2:" '$1 == field { print $2 }' "/proc/$(pid_of "$1")/status"; }

# query FILTER [JQ_ARGUMENT...]: FILTER may use the definitions in inputs/jobsets.jq and the tests'.
query() {
    jq -c -L "$ROOT/test/e2e" -L "$BENCH/inputs" --slurpfile recorded "$BENCH/inputs/job.json" "${@:2}" \
        "include \"jobs\"; include \"controllers\"; include \"jobsets\";
         \$recorded[0].request.object.spec.pytorchReplicaSpecs.Worker.template as \$template | $1"
}

# --- OPA ---

opa_program() { echo "$(tool_folder opa)/opa"; }
opa_version() { "$(opa_program)" version | sed -n 's/^Version: //p'; }
opa_url() { echo "https://127.0.0.1:$(port_of opa)"; }

# With trainhook's certificate, so start that first. It logs no requests and no decisions.
start_opa() {
    local program
    program=$(opa_program)
    spawn opa "$program" run --server --addr "$(opa_url)" --skip-version-check --log-level error \
        --tls-cert-file "$WORK/certs/tls.crt" --tls-private-key-file "$WORK/certs/tls.key" \
        "${BENCH_REGO:-$BENCH/policies/opa.rego}"
    wait_until_up opa curl -fsS --max-time 10 --cacert "$(trainhook_ca)" "$(opa_url)/health"
}

# --- Checks ---

# The object on standard input, without trainhook's plan, which no peer writes.
without_plan() {
    jq -S 'del(.metadata.annotations["trainhook.io/plan"]) | del(.metadata.annotations | select(length == 0))'
}

# check_agreement ORIGINAL RESULT...: these files hold one changed object, and the same one.
check_agreement() {
    local other
    ! cmp -s "$1" "$2" || complain "${2##*/} is unchanged, so there is nothing to compare" || return 1
    for other in "${@:3}"; do
        diff -u --label "${2##*/}" --label "${other##*/}" "$2" "$other" >&2 ||
            complain "${other##*/} and ${2##*/} do not agree" || return 1
    done
}

# send_load COUNT STATUS H2LOAD_ARGUMENT...: fails unless all COUNT requests get that status. Leaves
# h2load's summary in $WORK/summary, and each request's start, status and microseconds in $WORK/times.
send_load() {
    local good
    : >"$WORK/times"
    timeout --foreground 300 h2load --h1 --requests "$1" --log-file "$WORK/times" \
        --tls13-ciphers TLS_AES_128_GCM_SHA256 --header 'Content-Type: application/json' "${@:3}" \
        >"$WORK/summary"
    good=$(awk -v status="$2" '$2 == status { good++ } END { print good + 0 }' "$WORK/times")
    ((good == $1)) || complain "only $good of $1 answers had status $2:" "$(tail -n 12 "$WORK/summary")"
}

# check_claims NAMESPACE COUNT: so many claims exist, and each is used by one Pod.
check_claims() {
    kubectl get pvc -n "$1" -o name | cut -d / -f 2 | sort >"$WORK/made"
    kubectl get --raw "/api/v1/namespaces/$1/pods" | { grep -oE '"claimName":"checkpoints[^"]*"' || true; } |
        cut -d '"' -f 4 | sort >"$WORK/used"
    (($(wc -l <"$WORK/made") == $2)) || complain "expected $2 claims, found $(wc -l <"$WORK/made")"
    diff "$WORK/made" "$WORK/used" >&2 || complain "the Pods do not have a claim each"
}

# trainhook_metric PATTERN: the sum of the samples whose lines start so.
trainhook_metric() {
    curl -fsS --max-time 10 "$(metrics_url)/metrics" |
        awk -v pattern="^$1" '$0 ~ pattern { sum += $NF } END { print sum + 0 }'
}

# apiserver_metric NAME LABEL...: the sum of kube-apiserver's samples that match all these labels.
apiserver_metric() {
    kubectl get --raw /metrics | awk -v name="$1" -v labels="${*:2}" '
        BEGIN { count = split(labels, wanted, " ") }
        index($0, name "{") == 1 {
            for (i = 1; i <= count; i++) if ($0 !~ "[{,]" wanted[i]) next
            sum += $NF
        }
        END { print sum + 0 }'
}
