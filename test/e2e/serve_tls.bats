#!/usr/bin/env bats
# `trainhook serve`: TLS versions, certificates from files, and callers' certificates.

load lib
load ../load/load.sh

FAILURES='trainhook_reloads_total{source="certificate",result="failure"}'
HEALTHY='trainhook_last_reload_successful{source="certificate"}'

setup_file() { make_reviews job pod; }

setup() {
    export SERVER=server-$BATS_TEST_NUMBER
    SECRET=$BATS_TEST_TMPDIR/secret
    PAIR=(--tls-cert "$SECRET/tls.crt" --tls-key "$SECRET/tls.key")
    mount_certificate "$SECRET"
}

teardown() { ! is_running "$SERVER" || stop_trainhook; }

handshake() { openssl s_client -connect "127.0.0.1:$(trainhook_port)" "$@" </dev/null; }
fingerprint() { openssl x509 -noout -fingerprint "$@"; }
serves() { [[ $(handshake 2>/dev/null | fingerprint) == "$(fingerprint -in "$1")" ]]; }

# make_ca NAME, sign NAME CA DAYS EXTENSIONS: NAME.crt and NAME.key, in the current folder.
make_ca() {
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj "/CN=$1" \
        -keyout "$1.key" -out "$1.crt" 2>/dev/null
}

sign() {
    openssl req -newkey rsa:2048 -nodes -subj "/CN=$1" -keyout "$1.key" 2>/dev/null |
        openssl x509 -req -CA "$2.crt" -CAkey "$2.key" -days "$3" -extfile <(printf '%s\n' "${@:4}") \
            -out "$1.crt" 2>/dev/null
}

call_as() { trainhook_curl /healthz -f --cert "$1.crt" --key "$1.key" "${@:2}"; }

@test "TLS 1.2 and 1.3 are spoken, and nothing older or weaker" {
    start_trainhook "${PAIR[@]}"
    assert_contains "$(handshake -tls1_3)" "New, TLSv1.3"
    assert_contains "$(handshake -tls1_2)" "New, TLSv1.2"
    local offer
    for offer in '-tls1 -cipher ALL@SECLEVEL=0' '-tls1_1 -cipher ALL@SECLEVEL=0' \
        '-tls1_2 -cipher ECDHE-ECDSA-AES128-SHA'; do
        # shellcheck disable=SC2086 # several arguments
        run -1 handshake $offer -msg
        assert_contains "$output" ClientHello "Cipher is (NONE)"
    done
    wait_for metric_is 'trainhook_connections_dropped_total{reason="handshake"}' 3
}

@test "an RSA certificate is served with its chain" {
    cd "$BATS_TEST_TMPDIR"
    make_ca root
    sign middle root 1 basicConstraints=critical,CA:true
    sign leaf middle 1 subjectAltName=IP:127.0.0.1
    cat leaf.crt middle.crt >chain.crt
    start_trainhook --tls-cert "$PWD/chain.crt" --tls-key "$PWD/leaf.key"
    curl -fsS --cacert root.crt "$(trainhook_url)/healthz"
}

@test "a swapped Secret is served without a signal, and its expiry is a metric" {
    start_trainhook "${PAIR[@]}"
    serves "$SECRET/tls.crt"
    mount_certificate "$SECRET"
    wait_for serves "$SECRET/tls.crt"
    metric_is trainhook_certificate_expiry_timestamp_seconds \
        "$(date +%s -d "$(openssl x509 -noout -enddate -in "$SECRET/tls.crt" | cut -d= -f2)")"
}

@test "a broken pair leaves the old one in use, until a good one comes" {
    cd "$BATS_TEST_TMPDIR"
    cp "$SECRET/tls.crt" "$SECRET/tls.key" .
    make_ca other
    sign expired other -1 subjectAltName=IP:127.0.0.1
    head -c 300 tls.crt >cut.crt
    head -c 100 tls.key >cut.key
    cat tls.crt cut.crt >cut-chain.crt
    start_trainhook "${PAIR[@]}"
    local pair failures=0
    for pair in tls.crt:other.key cut.crt:tls.key cut-chain.crt:tls.key tls.crt:cut.key \
        /dev/null:/dev/null expired.crt:expired.key; do
        mkdir "$SECRET/..$failures"
        cp "${pair%:*}" "$SECRET/..$failures/tls.crt"
        cp "${pair#*:}" "$SECRET/..$failures/tls.key"
        swap_in "$SECRET/..$failures"
        wait_for metric_is "$FAILURES" $((++failures))
        serves tls.crt
    done
    metric_is "$HEALTHY" 0
    trainhook_is_ready
    assert_contains "$(log_lines reload)" "$SECRET/tls.crt" "do not match" "has expired"
    mount_certificate "$SECRET"
    wait_for metric_is "$HEALTHY" 1
    serves "$SECRET/tls.crt"
}

@test "a certificate that is not valid yet leaves the old one in use" {
    cd "$BATS_TEST_TMPDIR"
    cp "$SECRET/tls.crt" old.crt
    start_trainhook "${PAIR[@]}"
    make_ca own
    touch index
    printf '%s\n' '[ca]' default_ca=own '[own]' database=index new_certs_dir=. rand_serial=yes \
        default_md=sha256 policy=any '[any]' commonName=optional >ca.conf
    mkdir "$SECRET/..early"
    openssl req -new -key own.key -subj /CN=early | openssl ca -batch -config ca.conf -in /dev/stdin -notext \
        -cert own.crt -keyfile own.key -startdate "$(date -u -d tomorrow +%Y%m%d%H%M%SZ)" -days 9 \
        -out "$SECRET/..early/tls.crt"
    cp own.key "$SECRET/..early/tls.key"
    swap_in "$SECRET/..early"
    wait_for metric_is "$HEALTHY" 0
    serves old.crt
    assert_contains "$(log_lines reload)" "the certificate is not valid for another"
}

@test "a broken pair or client CA stops the start" {
    run -1 timeout 60 trainhook serve --listen 127.0.0.1:0 --tls-cert "$SECRET/tls.key" --tls-key "$SECRET/tls.crt"
    assert_contains "$output" "not a certificate and its key"
    run -1 timeout 60 trainhook serve --listen 127.0.0.1:0 "${PAIR[@]}" --client-ca "$SECRET/tls.key"
    assert_contains "$output" "$SECRET/tls.key: holds no CA certificate"
    openssl pkey -in "$SECRET/tls.key" -aes128 -passout pass:word -out "$SECRET/locked.key"
    run -1 timeout 60 trainhook serve --listen 127.0.0.1:0 "${PAIR[@]}" --tls-key "$SECRET/locked.key"
    assert_contains "$output" "locked.key: the key is encrypted"
}

@test "a file that becomes a named pipe fails its reload, and blocks nothing" {
    local policy=$BATS_TEST_TMPDIR/policy.yaml
    write_policy "$policy" one
    start_trainhook "${PAIR[@]}" --policies "$policy"
    rm "$SECRET/tls.key" "$policy"
    mkfifo "$SECRET/tls.key" "$policy"
    wait_for grep -F "tls.key: is a pipe" "$(log_of "$SERVER")"
    wait_for grep -F "policy.yaml: is a pipe" "$(log_of "$SERVER")"
    serves "$SECRET/tls.crt"
    metric_is 'trainhook_policies{source="files"}' 1
}

@test "no request is lost while certificates are swapped" {
    local version
    for _ in {1..6}; do mount_certificate "$SECRET"; done
    start_trainhook "${PAIR[@]}"
    start_load brief 2 2 "$(requests mutate job)"
    start_load lasting 1 1000000 "$(requests mutate pod)"
    for version in "$SECRET"/..??????; do
        swap_in "$version"
        signal_process "$SERVER" HUP
        wait_for serves "$version/tls.crt"
    done
    for version in brief lasting; do
        assert_json "$(finish_client "$version")" '[.allowed > 0, .requests - .allowed, .no_handshake]' '[true, 0, 0]'
    done
}

@test "--client-ca lets in only a valid client certificate of that CA" {
    cd "$BATS_TEST_TMPDIR"
    make_ca trusted
    make_ca other
    sign apiserver trusted 1 extendedKeyUsage=clientAuth
    sign expired trusted -1 extendedKeyUsage=clientAuth
    sign server trusted 1 extendedKeyUsage=serverAuth
    sign stranger other 1 extendedKeyUsage=clientAuth
    start_trainhook "${PAIR[@]}" --client-ca "$PWD/trusted.crt"
    local version caller
    for version in 1.2 1.3; do
        assert_equal "$(call_as apiserver --tls-max "$version")" ok
        run ! trainhook_curl /healthz --tls-max "$version"
        for caller in expired server stranger; do
            run ! call_as "$caller" --tls-max "$version"
        done
    done
    wait_for metric_is 'trainhook_connections_dropped_total{reason="handshake"}' 8

    cp other.crt trusted.crt
    wait_for call_as stranger
    run ! call_as apiserver
}

@test "a broken client CA does not hold up a new pair, nor a broken pair a new client CA" {
    cd "$BATS_TEST_TMPDIR"
    make_ca first
    make_ca second
    sign early first 1 extendedKeyUsage=clientAuth
    sign late second 1 extendedKeyUsage=clientAuth
    cp first.crt callers.crt
    start_trainhook "${PAIR[@]}" --client-ca "$PWD/callers.crt"
    echo junk >callers.crt
    mount_certificate "$SECRET"
    wait_for call_as early --cacert "$SECRET/..data/ca.crt"
    run ! call_as late
    wait_for metric_is "$HEALTHY" 0
    assert_contains "$(log_lines reload)" "callers.crt: holds no CA certificate"

    echo junk >"$SECRET/tls.key"
    cp second.crt callers.crt
    wait_for call_as late --cacert "$SECRET/..data/ca.crt"
    run ! call_as early
    metric_is "$HEALTHY" 0
}
