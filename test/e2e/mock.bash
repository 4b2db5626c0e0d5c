# mock.bash: tools/mock-apiserver, with TLS on loopback.

# start_mock FUNCTION...: the functions that it runs, one of which is `answer`. It keeps its files in
# $MOCK, the kubeconfig for it among them.
start_mock() {
    export MOCK=$WORK/mock
    trainhook certs --out "$MOCK" --host 127.0.0.1 || return 1
    declare -f "$@" >"$MOCK/answer.bash"
    touch "$MOCK/requests"
    jq -n --arg server "https://127.0.0.1:$(port_of mock)" '{
        "current-context": "mock", contexts: [{name: "mock", context: {cluster: "mock"}}],
        clusters: [{name: "mock", cluster: {$server, "certificate-authority": "ca.crt"}}]}' \
        >"$MOCK/kubeconfig"
    spawn mock socat \
        "OPENSSL-LISTEN:$(port_of mock),bind=127.0.0.1,reuseaddr,fork,backlog=64,verify=0,cert=$MOCK/tls.crt,key=$MOCK/tls.key" \
        "EXEC:test/e2e/tools/mock-apiserver $MOCK"
    wait_until_up mock socat -u /dev/null "TCP:127.0.0.1:$(port_of mock)"
}

# requests_with TEXT: how many the mock has had.
requests_with() { grep -cF -- "$1" "$MOCK/requests" || true; }
has_had() { (($(requests_with "$1") >= ${2:-1})); }
