# shellcheck shell=bash
# load.sh: reviews to send, clients to send them, and the server's own account of them. It builds on
# scripts/lib, and acts on the server named $SERVER.

BUILDS=$(dirname "$(dirname "$TRAINHOOK_PROGRAM")")
REVIEWS=$WORK/reviews

# --- Clients; load.c and crowd.c describe the arguments that follow PORT and CA_FILE. ---

run_load() { "$BUILDS/load/load" "$(trainhook_port)" "$(trainhook_ca)" "$@"; }

# start_client NAME load|crowd ARGUMENT...
start_client() {
    rm -f "$(log_of "$1")"
    spawn "$1" "$BUILDS/load/$2" "$(trainhook_port)" "$(trainhook_ca)" "${@:3}"
}

# start_load NAME CLIENTS REQUESTS_PER_CONNECTION ENDPOINT:FILE...
start_load() { start_client "$1" load 300 "$2" 5000000 "${@:3}"; }

# start_crowd NAME COUNT MANNER: returns once all are open.
start_crowd() {
    start_client "$1" crowd 300 "$2" "$3" && wait_for grep -x open "$(log_of "$1")"
}

# finish_client NAME: stops it if it still runs, and prints its last line.
finish_client() { stop_process "$1" && tail -n 1 "$(log_of "$1")"; }

# --- The server ---

# metric SERIES: the sum of the samples whose name and labels start with SERIES.
metric() {
    local page
    page=$(curl -fsS --max-time 30 "$(metrics_url)/metrics") || return 1
    SERIES=$1 awk '
        index($0, ENVIRON["SERIES"]) == 1 && substr($0, length(ENVIRON["SERIES"]), 2) !~ /^[a-z][a-z_]/ {
            sum += $NF
        }
        END { printf "%.0f\n", sum }' <<<"$page"
}

# metric_is SERIES VALUE, metric_reaches SERIES VALUE: for wait_for.
metric_is() { [[ $(metric "$1") == "$2" ]] || complain "$1 is $(metric "$1"), not $2"; }
metric_reaches() { (($(metric "$1") >= $2)) || complain "$1 is $(metric "$1"), below $2"; }

# wait_for_more SERIES COUNT
wait_for_more() { wait_for metric_reaches "$1" $(($(metric "$1") + $2)); }

# memory_kib VmRSS|VmHWM
memory_kib() { awk -v field="$1:" '$1 == field { print $2 }' "/proc/$(pid_of "$(server_name)")/status"; }

# log_lines EVENT: the server's log lines of that event, as one JSON array.
log_lines() { jq -s --arg event "$1" 'map(select(.event == $event))' "$(log_of "$(server_name)")"; }

# --- Inputs ---

# write_policy FILE VALUE: replaces FILE at once. The policy gives jobs GENERATION=VALUE.
write_policy() {
    mkdir -p "$(dirname "$1")"
    sed "s/value: first/value: \"$2\"/" "$ROOT/test/load/policy.yaml" >"$WORK/policy.new"
    mv "$WORK/policy.new" "$1"
}

# mount_certificate DIR: a new pair in DIR, swapped in as the kubelet does it for a Secret. Its CA
# joins those that clients trust.
mount_certificate() {
    local version
    mkdir -p "$1" "$(dirname "$(trainhook_ca)")"
    version=$(mktemp -d "$1/..XXXXXX")
    "$TRAINHOOK_PROGRAM" certs --out "$version" --host 127.0.0.1 >/dev/null || return 1
    cat "$version/ca.crt" >>"$(trainhook_ca)"
    swap_in "$version"
}

# swap_in DIR/VERSION
swap_in() {
    local dir file
    dir=$(dirname "$1")
    ln -s "$(basename "$1")" "$dir/..data_tmp" && mv -T "$dir/..data_tmp" "$dir/..data"
    for file in tls.crt tls.key; do
        [[ -L $dir/$file ]] || ln -s "..data/$file" "$dir/$file"
    done
}

# make_reviews NAME...: $REVIEWS/NAME.json, from the definition of that name in reviews.jq.
make_reviews() {
    local name
    mkdir -p "$REVIEWS"
    for name in "$@"; do
        jq -cjn -L "$ROOT/test/load" "include \"reviews\"; $name" >"$REVIEWS/$name.json" || return 1
    done
}

ORDINARY=(job pod)
MIXED=(job pod conflict misspelt deletion truncated deep sizeable)
WORST=(empty_objects many_variables aliases product oversize)

# requests ENDPOINT NAME...: the arguments that have `load` send these reviews, one on each line.
requests() { printf "$1:$REVIEWS/%s.json\n" "${@:2}"; }

# prepare_load: every review, and the arguments for each set in the arrays *_REQUESTS.
# shellcheck disable=SC2034 # the callers use them
prepare_load() {
    [[ -e $REVIEWS/oversize.json ]] || make_reviews "${MIXED[@]}" "${WORST[@]}" || return 1
    mapfile -t ORDINARY_REQUESTS < <(requests mutate "${ORDINARY[@]}")
    mapfile -t MIXED_REQUESTS < <(requests mutate "${MIXED[@]}" && requests validate job pod conflict)
    mapfile -t WORST_REQUESTS < <(requests mutate "${WORST[@]}")
}
