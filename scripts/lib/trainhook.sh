# shellcheck shell=bash
# trainhook.sh: running $TRAINHOOK_PROGRAM on loopback, and registering it with the control plane.
#
# Every function here acts on the server named $SERVER, by default `trainhook`. A second server is
# `SERVER=second start_trainhook`. The name also serves pid_of, log_of and signal_process, and a
# server that is started again has the ports that it had.

server_name() { echo "${SERVER:-trainhook}"; }
trainhook_port() { port_of "$(server_name)"; }
trainhook_url() { echo "https://127.0.0.1:$(trainhook_port)"; }
metrics_url() { echo "http://127.0.0.1:$(port_of "$(server_name)-metrics")"; }
trainhook_ca() { echo "$WORK/certs/ca.crt"; }

# Creates the shipped account, once, and prints the path of its kubeconfig.
trainhook_kubeconfig() {
    local path
    path=$(kubeconfig_of trainhook-system.trainhook)
    if [[ -e $path ]]; then
        echo "$path"
        return 0
    fi
    kubectl get namespace trainhook-system &>/dev/null ||
        kubectl create namespace trainhook-system >/dev/null
    to_json "$ROOT/manifests/rbac.yaml" | kubectl apply -f - >/dev/null &&
        wait_for kubectl auth can-i create persistentvolumeclaims \
            --as system:serviceaccount:trainhook-system:trainhook &&
        account_kubeconfig trainhook-system trainhook
}

# launch_trainhook [FLAG...]: `trainhook serve` with --listen, --metrics-listen and these flags. It
# adds those of the following that are not given: a certificate for 127.0.0.1, no shutdown delay,
# and, if there is a control plane, the account of manifests/rbac.yaml.
launch_trainhook() {
    local name flags=("$@") kubeconfig
    name=$(server_name)
    if [[ " $* " != *" --tls-cert"* ]]; then
        [[ -e $(trainhook_ca) ]] || "$TRAINHOOK_PROGRAM" certs --out "$WORK/certs" \
            --host 127.0.0.1 --host localhost >/dev/null || return 1
        flags+=(--tls-cert "$WORK/certs/tls.crt" --tls-key "$WORK/certs/tls.key")
    fi
    [[ " $* " == *" --shutdown-delay"* ]] || flags+=(--shutdown-delay 0)
    if [[ " $* " != *" --kubeconfig"* ]] && has_cluster && [[ -z ${ALONE:-} ]]; then
        kubeconfig=$(trainhook_kubeconfig) || return 1
        flags+=(--kubeconfig "$kubeconfig")
    fi
    spawn "$name" "$TRAINHOOK_PROGRAM" serve --listen "127.0.0.1:$(trainhook_port)" \
        --metrics-listen "127.0.0.1:$(port_of "$name-metrics")" "${flags[@]}" &&
        touch "$WORK/processes/$name.server"
}

trainhook_is_ready() { curl -fsS --max-time 10 "$(metrics_url)/readyz"; }

# start_trainhook [FLAG...]: launch_trainhook, and returns once it is ready. With ALONE=1 it is
# given no API server.
start_trainhook() {
    launch_trainhook "$@" && wait_until_up "$(server_name)" trainhook_is_ready
}

# Sends SIGTERM if it still runs. Fails unless it exits with 0 and no sanitizer has spoken.
stop_trainhook() {
    local name status
    name=$(server_name)
    stop_process "$name"
    rm -f "$WORK/processes/$name.server"
    status=$(exit_status_of "$name")
    [[ $status == 0 ]] && ! grep -qE 'Sanitizer|runtime error:' "$(log_of "$name")" && return 0
    complain "$name ended with status $status; its log ends:" "$(tail -n 60 "$(log_of "$name")")"
}

restart_trainhook() { stop_trainhook && start_trainhook "$@"; }

# webhook_calls TYPE: how many updates the API server has had allowed by an `admit` (mutating) or
# `validating` webhook for batch Jobs.
webhook_calls() {
    kubectl get --raw /metrics | awk -v type="type=\"$1\"" '
        /^apiserver_admission_webhook_request_total\{code="200",name="batch-jobs.trainhook.io"/ &&
            /operation="UPDATE"/ && index($0, type) { calls += $2 }
        END { print calls + 0 }'
}

probe_reaches_webhooks() {
    kubectl label --dry-run=server -n kube-public job/webhook-probe probed=yes &&
        (($(webhook_calls admit) > $1 && $(webhook_calls validating) > $2))
}

# Returns once the API server calls both configurations, and is answered.
wait_for_webhooks() {
    wait_for probe_reaches_webhooks "$(webhook_calls admit)" "$(webhook_calls validating)"
}

# at_trainhooks_address [CA_FILE]: the webhook configurations on standard input, sent to $SERVER.
at_trainhooks_address() {
    jq --arg url "$(trainhook_url)" --rawfile ca "${1:-$(trainhook_ca)}" \
        '.webhooks[].clientConfig |= {url: ($url + .service.path), caBundle: ($ca | @base64)}'
}

# register_webhooks [CA_FILE]: manifests/webhooks.yaml with only the address changed.
register_webhooks() {
    to_json "$ROOT/manifests/webhooks.yaml" | at_trainhooks_address "$@" | kubectl apply -f - >/dev/null &&
        wait_for_webhooks
}

probe_misses_webhooks() {
    local before
    before="$(webhook_calls admit) $(webhook_calls validating)" &&
        kubectl label --dry-run=server -n kube-public job/webhook-probe probed=yes &&
        [[ $before == "$(webhook_calls admit) $(webhook_calls validating)" ]]
}

unregister_webhooks() {
    kubectl delete -f "$ROOT/manifests/webhooks.yaml" >/dev/null && wait_for probe_misses_webhooks
}
