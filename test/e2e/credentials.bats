#!/usr/bin/env bats
# The ways to reach an API server. Listing the policies, which makes trainhook ready, is the proof.

load lib
load deployed

setup_file() {
    export FILES=$WORK/config/files
    mkdir -p "$FILES"
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /O=system:masters/CN=me \
        -keyout "$FILES/me.key" -out "$FILES/me.crt" 2>/dev/null
    start_cluster
    restart_apiserver --client-ca-file "$FILES/me.crt"
    apply_crds manifests/crds.yaml
    cp "$(apiserver_ca)" "$FILES/ca.crt"
    token_of admin >"$FILES/token"
    # An address that the API server's certificate does not name.
    spawn detour socat "TCP-LISTEN:$(port_of detour),bind=127.0.0.2,reuseaddr,fork" \
        "TCP:127.0.0.1:$(port_of apiserver)"
}

setup() {
    export SERVER=test-$BATS_TEST_NUMBER
    CONFIG=$WORK/config/$SERVER
}

teardown() { ! is_running "$SERVER" || stop_trainhook; }

# configure CLUSTER USER: members in YAML's flow style.
configure() {
    cat >"$CONFIG" <<EOF
current-context: second
contexts:
- {name: first, context: {cluster: none, user: none}}
- {name: second, context: {cluster: c, user: u}}
clusters:
- name: c
  cluster: {$1}
users:
- {name: none, user: {exec: {command: unused}}}
- name: u
  user: {$2}
EOF
}

direct() { echo "server: '$(apiserver_url)/', certificate-authority: files/ca.crt"; }
detour() { echo "server: 'https://127.0.0.2:$(port_of detour)', certificate-authority: $FILES/ca.crt"; }
data() { base64 -w0 "$FILES/$1"; }
connects() { configure "$@" && start_trainhook --watch-policies --kubeconfig "$CONFIG"; }

# fails_to_connect CLUSTER USER CAUSE
fails_to_connect() {
    configure "$1" "$2"
    launch_trainhook --watch-policies --kubeconfig "$CONFIG"
    wait_for has_logged "$3"
    run ! trainhook_is_ready
}

# is_refused CLUSTER USER MESSAGE
is_refused() {
    configure "$1" "$2"
    run -1 timeout 60 trainhook serve --listen 127.0.0.1:0 --kubeconfig "$CONFIG"
    assert_contains "$output" "$3"
}

@test "a token, and a CA as data" {
    connects "server: '$(apiserver_url)', certificate-authority-data: $(data ca.crt)" \
        "token: '$(token_of admin)'"
}

@test "a client certificate as files, relative to the kubeconfig" {
    connects "$(direct)" "client-certificate: files/me.crt, client-key: files/me.key"
}

@test "a client certificate as data" {
    connects "$(direct)" "client-certificate-data: $(data me.crt), client-key-data: $(data me.key)"
}

@test "a token file, which is read again when it rotates" {
    echo expired >"$FILES/rotating"
    fails_to_connect "$(direct)" "tokenFile: files/rotating" "answered 401: Unauthorized"
    mv "$FILES/rotating" "$FILES/former"
    wait_for has_logged "cannot read the token in $FILES/rotating: No such file"
    cp "$FILES/token" "$FILES/rotating"
    wait_for trainhook_is_ready
}

@test "a server with another CA or another name is not trusted" {
    fails_to_connect "server: '$(apiserver_url)', certificate-authority: files/me.crt" \
        "tokenFile: files/token" "SSL certificate problem"
    stop_trainhook
    fails_to_connect "$(detour)" "tokenFile: files/token" "no alternative certificate subject name"
}

@test "tls-server-name gives the name to verify" {
    connects "$(detour), tls-server-name: kubernetes.default.svc" "tokenFile: files/token"
}

@test "proxy-url is used" {
    fails_to_connect "$(direct), proxy-url: 'http://127.0.0.1:$(port_of closed)'" \
        "tokenFile: files/token" "port $(port_of closed)"
}

@test "a socks5 proxy is given the server's name to resolve" {
    # It takes the client's greeting, asks for no login, and keeps the request that follows.
    printf '%s\n' "head -c 1 >/dev/null; printf '\\005\\000'; timeout 5 cat >>'$WORK/socks'" >"$WORK/proxy"
    spawn proxy socat "TCP-LISTEN:$(port_of proxy),bind=127.0.0.1,reuseaddr,fork" "EXEC:sh $WORK/proxy"
    configure "server: 'https://localhost:$(port_of closed)', proxy-url: 'socks5://127.0.0.1:$(port_of proxy)'" "token: a"
    launch_trainhook --kubeconfig "$CONFIG" --watch-policies
    wait_for grep -a localhost "$WORK/socks"
}

@test "what cannot be honoured stops the start, with its line" {
    is_refused "$(direct)" "exec: {command: login}" \
        "$CONFIG:11: users[1].user.exec: trainhook does not run credential plugins"
    is_refused "$(direct)" "tokenFile: files/token, as: another" "does not impersonate"
    is_refused "$(direct), insecure-skip-tls-verify: true" "" "always verifies the API server"
    is_refused "server: 'http://127.0.0.1:$(port_of closed)'" "" "server: must be an https URL"
    is_refused "$(direct)" "client-key: files/me.key" "client-certificate and client-key go together"
    is_refused "$(direct)" "tokenFile: files/none" "cannot read $FILES/none: No such file"
    is_refused "$(direct)" 'token: "a\r\nX-Header: b"' "must be one word"
    is_refused "$(direct), certificate-authority-data: text" "" "must be PEM in base64"
    sed -i 's/current-context: second/current-context: third/' "$CONFIG"
    run -1 trainhook serve --listen 127.0.0.1:0 --kubeconfig "$CONFIG"
    assert_contains "$output" 'contexts: none is named "third"'
}

@test "a CA, a key or a proxy that no call could work with stops the start" {
    local key proxy pair="client-certificate: files/me.crt, client-key"
    head -c 200 "$FILES/ca.crt" >"$FILES/cut.crt"
    is_refused "server: '$(apiserver_url)', certificate-authority: files/token" "" \
        "$CONFIG:7: clusters[0].cluster.certificate-authority: must hold certificates in PEM"
    is_refused "$(direct), certificate-authority-data: $(data cut.crt)" "" "-data: must hold certificates"
    is_refused "$(direct)" "client-certificate: files/me.key, client-key: files/me.key" \
        "client-certificate: must hold certificates"
    is_refused "$(direct)" "$pair: files/me.crt" "client-key: there is no key"
    is_refused "$(direct)" "$pair: $WORK/cluster/accounts.key" "client-key: the key is not the certificate's"
    openssl pkey -in "$FILES/me.key" -aes128 -passout pass:word -out "$FILES/locked.key"
    openssl pkey -in "$FILES/me.key" -aes128 -passout pass:word -traditional -out "$FILES/older.key"
    for key in locked.key older.key; do
        is_refused "$(direct)" "$pair: files/$key" "client-key: the key is encrypted"
        is_refused "$(direct)" "$pair-data: $(data "$key")" "client-key-data: the key is encrypted"
    done
    for proxy in 'not a url' "ftp://127.0.0.1:$(port_of closed)" http://127.0.0.1:port; do
        is_refused "$(direct), proxy-url: '$proxy'" "" "proxy-url: must be an http, https or socks5 URL"
    done
}

@test "a key that rotates to an encrypted one asks for no password" {
    cp "$FILES/me.key" "$FILES/rotating.key"
    fails_to_connect "server: '$(apiserver_url)', certificate-authority: files/me.crt" \
        "client-certificate: files/me.crt, client-key: files/rotating.key" "SSL certificate problem"
    openssl pkey -in "$FILES/me.key" -aes128 -passout pass:word -out "$FILES/rotating.key"
    wait_for has_logged "unable to set private key file"
    assert_lacks "$(<"$(log_of "$SERVER")")" "pass phrase"
}

@test "in a Pod: an IPv6 host and a rotating token, whatever the proxy variables say" {
    local account=$WORK/account
    trainhook certs --out "$account" --host ::1
    spawn six socat \
        "OPENSSL-LISTEN:$(port_of six),pf=ip6,bind=[::1],reuseaddr,fork,verify=0,cert=$account/tls.crt,key=$account/tls.key" \
        "OPENSSL:127.0.0.1:$(port_of apiserver),cafile=$(apiserver_ca)"
    echo expired >"$account/token"
    ALONE=1 KUBERNETES_SERVICE_HOST=::1 KUBERNETES_SERVICE_PORT=$(port_of six) \
    TRAINHOOK_SERVICE_ACCOUNT_DIR=$account NO_PROXY='' no_proxy='' \
    https_proxy=http://127.0.0.1:$(port_of closed) launch_trainhook --watch-policies
    wait_for has_logged "answered 401: Unauthorized"
    cp "$FILES/token" "$account/token"
    wait_for trainhook_is_ready
}
