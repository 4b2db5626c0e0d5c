#!/usr/bin/env bats
# No request is lost while two replicas renew their certificate, reload policies, and stop.

load ../e2e/lib
load ../e2e/deployed

setup_file() {
    local name
    start_cluster
    install_manifests
    scripts/register-url "https://127.0.0.1:$(port_of service)"
    env_policy ClusterTrainingPolicy round 0 | kubectl apply -f -
    for name in a b; do SERVER=$name launch_replica --cert-lifetime 50s; done
    for name in a b; do SERVER=$name await_replica; done
    set_endpoints a b
    spawn service socat "TCP-LISTEN:$(port_of service),bind=127.0.0.1,reuseaddr,fork" \
        "EXEC:test/e2e/tools/service $WORK/endpoints"
    wait_for jobs_get ROUND=0
    wait_for_webhooks
    training_job >"$WORK/job.json"
}

set_endpoints() {
    local name
    for name in "$@"; do port_of "$name"; done >"$WORK/endpoints.new"
    mv "$WORK/endpoints.new" "$WORK/endpoints"
}

setup() {
    LOAD=load-$BATS_TEST_NUMBER
    spawn "$LOAD" test/e2e/tools/submit-jobs "$(apiserver_url)" "$(apiserver_ca)" \
        "$(token_of admin)" "$WORK/job.json" "$WORK/$LOAD.stop"
    await_answers
}

answers() { wc -l <"$(log_of "$LOAD")"; }
has_answers() { (($(answers) >= $1)); }
await_answers() { wait_for has_answers $(($(answers) + 40)); }

# Ends the load. Every job must have been admitted, and with a policy's value.
assert_none_lost() {
    await_answers
    touch "$WORK/$LOAD.stop"
    assert_equal "$(exit_status_of "$LOAD")" 0
    assert_equal "$(grep -vxE 'ROUND=[0-9]' "$(log_of "$LOAD")")" ""
}

# The API server keeps its connections, so this makes the handshakes that it would have to make.
handshakes_succeed() {
    local kind name
    for kind in mutating validating; do
        kubectl get "${kind}webhookconfiguration" trainhook -o json |
            jq -j '.webhooks[0].clientConfig.caBundle | @base64d' >"$WORK/certs.pem"
        for name in a b; do
            curl -fsS --cacert "$WORK/certs.pem" "$(SERVER=$name trainhook_url)/healthz" || return 1
        done
    done
}

renewed_from() {
    handshakes_succeed 2>>"$WORK/handshake-errors" || echo failed >>"$WORK/handshake-errors"
    ! SERVER=a serves "$1" && ! SERVER=b serves "$1" && handshakes_succeed
}

@test "across a certificate renewal" {
    WAIT_SECONDS=90 wait_for renewed_from "$(secret_key tls.crt)"
    assert_equal "$(<"$WORK/handshake-errors")" ""
    assert_none_lost
}

@test "across policy reloads" {
    local round
    for round in 1 2 3; do
        env_policy ClusterTrainingPolicy round "$round" | kubectl apply -f -
        wait_for grep -x "ROUND=$round" "$(log_of "$LOAD")"
    done
    assert_none_lost
}

decisions_of() { grep -c '"event":"decision"' "$(log_of "$1")"; }
is_unready() { [[ $(curl -s -o /dev/null -w '%{http_code}' "$(metrics_url)/readyz") == 503 ]]; }

@test "across the stop of each replica in turn" {
    local name other before
    for name in a b; do
        other=$([[ $name == a ]] && echo b || echo a)
        signal_process "$name" TERM
        SERVER=$name wait_for is_unready
        set_endpoints "$other"
        assert_equal "$(exit_status_of "$name")" 0
        before=$(decisions_of "$other")
        await_answers
        (($(decisions_of "$other") > before))

        SERVER=$name launch_replica --cert-lifetime 50s
        SERVER=$name await_replica
        set_endpoints a b
    done
    assert_none_lost
}
