#!/usr/bin/env bats
# The certificate that trainhook manages itself. The tests build on each other.

load lib
load deployed

# Long enough for no renewal to come due, and short enough to set a quick pace.
LIFETIME=5m

setup_file() {
    start_cluster
    install_manifests
    scripts/register-url "$(SERVER=a trainhook_url)"
}

all_serve_the_secret() {
    local leaf
    leaf=$(secret_key tls.crt) && SERVER=a serves "$leaf" && SERVER=b serves "$leaf" && bundles_are_set
}

leaf_is_not() { [[ $(secret_key tls.crt) != "$1" ]]; }
has_key() { [[ -n $(secret_key "$1") ]]; }

@test "a replica without the right to its Secret says so, and is not ready" {
    export SERVER=denied
    launch_replica --cert-secret another
    wait_for has_logged 'cannot get secrets \"another\" in trainhook-system: the API server answered 403'
    run ! trainhook_is_ready
    stop_process denied INT
}

@test "replicas that start together agree on one certificate" {
    local name issued=0
    stop_apiserver
    for name in a b c; do SERVER=$name launch_replica --cert-lifetime "$LIFETIME"; done
    start_apiserver
    for name in a b c; do
        SERVER=$name await_replica
        issued=$((issued + $(SERVER=$name metric_of trainhook_certificates_issued_total)))
    done
    assert_equal "$issued" 1
    all_serve_the_secret
    SERVER=c serves "$(secret_key tls.crt)"
    stop_process c INT
    wait_for_webhooks
    assert_json "$(kubectl get secret -n trainhook-system trainhook-tls -o json)" \
        '[.type, (.data | keys)]' '["kubernetes.io/tls", ["ca.crt", "tls.crt", "tls.key"]]'
}

@test "a cleared or overwritten caBundle is restored" {
    kubectl patch mutatingwebhookconfiguration trainhook --type json \
        -p '[{"op": "remove", "path": "/webhooks/1/clientConfig/caBundle"}]'
    kubectl patch validatingwebhookconfiguration trainhook --type json \
        -p '[{"op": "replace", "path": "/webhooks/0/clientConfig/caBundle", "value": "eA=="}]'
    wait_for bundles_are_set
    wait_for_webhooks
}

@test "configurations that are deleted and made again get their caBundle" {
    kubectl delete -f manifests/webhooks.yaml
    SERVER=a wait_for has_logged 'there is no mutatingwebhookconfigurations \"trainhook\"'
    SERVER=a trainhook_is_ready
    scripts/register-url "$(SERVER=a trainhook_url)"
    wait_for bundles_are_set
    wait_for_webhooks
}

@test "a broken Secret is replaced" {
    local before
    before=$(secret_key tls.crt)
    kubectl patch secret -n trainhook-system trainhook-tls -p '{"data": {"tls.key": "eA=="}}'
    wait_for leaf_is_not "$before"
    wait_for all_serve_the_secret
    wait_for_webhooks
}

@test "deleting the Secret begins a renewal, and the old certificate is served meanwhile" {
    local before
    before=$(secret_key tls.crt)
    bash -e -c "$(doc_block docs/operations.md "kubectl delete secret")"
    wait_for has_key next.crt
    wait_for all_serve_the_secret
    SERVER=a serves "$before"
    openssl verify -CAfile <(secret_key ca.crt) <(secret_key next.crt)
    wait_for_webhooks
}

@test "a replica that starts with no Secret leaves the others trusted, and drops garbage" {
    local before
    before=$(SERVER=a served_certificate)
    stop_process b INT
    signal_process a STOP
    kubectl delete secret -n trainhook-system trainhook-tls
    kubectl patch validatingwebhookconfiguration trainhook --type json \
        -p '[{"op": "replace", "path": "/webhooks/0/clientConfig/caBundle", "value": "Z2FyYmFnZQ=="}]'
    SERVER=b launch_replica --cert-lifetime "$LIFETIME"
    SERVER=b await_replica
    signal_process a CONT
    leaf_is_not "$before"
    bundles_are_set
    openssl verify -CAfile <(secret_key ca.crt) <(echo "$before")
    assert_lacks "$(secret_key ca.crt)" garbage
    wait_for all_serve_the_secret
    wait_for_webhooks
}

@test "a broken client CA does not hold up the Secret's new pair" {
    local before
    export SERVER=guarded
    cp "$(apiserver_ca)" "$WORK/callers.crt"
    launch_replica --cert-lifetime "$LIFETIME" --client-ca "$WORK/callers.crt"
    await_replica
    echo junk >"$WORK/callers.crt"
    wait_for metric_is 'trainhook_last_reload_successful{source="certificate"}' 0
    before=$(secret_key tls.crt)
    kubectl patch secret -n trainhook-system trainhook-tls -p '{"data": {"tls.key": "eA=="}}'
    wait_for leaf_is_not "$before"
    wait_for serves "$(secret_key tls.crt)"
    run ! curl -fsS --cacert <(secret_key ca.crt) "$(trainhook_url)/healthz"
    metric_is 'trainhook_last_reload_successful{source="certificate"}' 0
    metric_is trainhook_certificate_upkeep_failures_total 0
    stop_process guarded INT
}

readiness_is() { assert_equal "$(curl -sS "$(metrics_url)/readyz")" "$1"; }

@test "a replica is unready until the certificate names a host that was added" {
    stop_process a INT
    stop_process b INT
    export SERVER=a
    launch_replica --cert-lifetime 1m --cert-host added.example.com
    wait_for readiness_is "waiting for a certificate that names added.example.com"
    metric_is trainhook_ready 0
    await_replica
    served_certificate | openssl x509 -noout -checkhost added.example.com | grep 'does match'
}

@test "applying the manifests again, as an upgrade does, keeps the caBundles" {
    stop_process a INT
    kubectl apply -k manifests
    kubectl get mutatingwebhookconfiguration,validatingwebhookconfiguration trainhook -o json |
        jq -e 'all(.items[].webhooks[].clientConfig; .service and .caBundle)'
}
