# shellcheck shell=bash
# common.sh: messages, waiting, ports and background processes.
#
# The libraries in this folder keep their state in files under $WORK, a scratch folder that the
# caller makes. So subshells share it, and several runs on one machine do not meet.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export ROOT

# complain MESSAGE...: prints one line for each argument, and fails.
complain() {
    printf '%s\n' "$@" >&2
    return 1
}

# as_root COMMAND...
as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        command -v sudo >/dev/null || complain "this needs root or sudo: $*" || return 1
        sudo "$@"
    fi
}

# wait_for COMMAND...: repeats COMMAND until it succeeds, for $WAIT_SECONDS (60) at most. `set -e`
# is off inside a function that is given here, so join its steps with &&.
wait_for() {
    local wait_deadline=$((SECONDS + ${WAIT_SECONDS:-60})) wait_output wait_pause=0.02
    until wait_output=$("$@" 2>&1); do
        if ((SECONDS >= wait_deadline)); then
            complain "gave up waiting for: $*" "$wait_output"
            return 1
        fi
        sleep "$wait_pause"
        wait_pause=0.2
    done
}

# port_of NAME: a TCP port that was free when NAME first asked, and the same one after that. It is
# below the range that outgoing connections take. Runs that share a folder $PORTS_TAKEN never get the
# same one, even while its server is stopped.
port_of() {
    local file=$WORK/ports/$1 taken=${PORTS_TAKEN:-$WORK/ports/.taken} port
    [[ -e $file ]] || mkdir -p "$WORK/ports" "$taken" || return 1
    while [[ ! -e $file ]]; do
        port=$((15000 + SRANDOM % 17000))
        if ! grep -qs ":$(printf %04X "$port") " /proc/net/tcp /proc/net/tcp6 && mkdir "$taken/$port" 2>/dev/null; then
            echo "$port" >"$file"
        fi
    done
    cat "$file"
}

# spawn NAME COMMAND...: runs COMMAND in the background, appending its output to `log_of NAME`.
spawn() {
    local name=$1 record=$WORK/processes/$1
    shift
    if is_running "$name"; then
        complain "$name is running already"
        return 1
    fi
    mkdir -p "$WORK/processes"
    rm -f "$record".{pid,status}
    "$ROOT/scripts/lib/supervise" "$record" "$@" </dev/null >>"$record.log" 2>&1 &
    disown $!
    until [[ -s $record.pid ]]; do sleep 0.01; done
}

pid_of() { cat "$WORK/processes/$1.pid"; }
log_of() { echo "$WORK/processes/$1.log"; }
has_ended() { [[ -s $WORK/processes/$1.status ]]; }
exit_status_of() { wait_for has_ended "$1" && cat "$WORK/processes/$1.status"; }

is_running() {
    [[ -s $WORK/processes/$1.pid ]] && ! has_ended "$1" && [[ -d /proc/$(pid_of "$1") ]]
}

is_stopped() { ! is_running "$1"; }

# signal_process NAME SIGNAL
signal_process() { is_running "$1" && kill -s "$2" "$(pid_of "$1")"; }

# stop_process NAME [SIGNAL]: returns once it has ended. One that ignores SIGNAL (TERM) is killed.
stop_process() {
    signal_process "$1" "${2:-TERM}" || return 0
    wait_for is_stopped "$1" || signal_process "$1" KILL
    wait_for is_stopped "$1"
}

# Kills whatever `spawn` started under this $WORK, and nothing else.
kill_processes() {
    local file
    for file in "$WORK"/processes/*.pid; do
        signal_process "$(basename "$file" .pid)" KILL || true
    done
    for file in "$WORK"/processes/*.pid; do
        wait_for is_stopped "$(basename "$file" .pid)"
    done
}

stopped_or() { is_stopped "$1" || "${@:2}"; }

# wait_until_up NAME COMMAND...: wait_for, but it gives up at once, with the log, if NAME ends.
wait_until_up() {
    WAIT_SECONDS=${WAIT_SECONDS:-180} wait_for stopped_or "$@" && is_running "$1" && return 0
    complain "$1 did not come up; its log ends:" "$(tail -n 30 "$(log_of "$1")")"
}
