#!/usr/bin/env bats
# trainhook certs, judged by the openssl command.

load lib

setup() { OUT=$BATS_TEST_TMPDIR/new/certs; }

verify() { openssl verify -x509_strict -purpose sslserver -CAfile "$OUT/ca.crt" "$@" "$OUT/tls.crt"; }

@test "it writes a P-256 pair for these hosts alone, with a private key" {
    umask 000
    trainhook certs --out "$OUT" --host a.example.com --host 10.0.0.1 ::1
    verify -verify_hostname a.example.com -verify_ip 10.0.0.1
    verify -verify_ip ::1
    run ! verify -verify_hostname b.example.com
    assert_contains "$(openssl x509 -in "$OUT/tls.crt" -noout -text)" P-256
    assert_equal "$(openssl pkey -in "$OUT/tls.key" -pubout)" \
        "$(openssl x509 -in "$OUT/tls.crt" -noout -pubkey)"
    assert_equal "$(find "$OUT" -type f -printf '%f %m\n' | sort | xargs)" \
        "ca.crt 644 tls.crt 644 tls.key 600"
}

@test "a second run replaces the files, and a key that others could read" {
    trainhook certs --out "$OUT" --host a
    chmod 644 "$OUT/tls.key"
    trainhook certs --out "$OUT" --host b
    verify -verify_hostname b
    assert_equal "$(stat -c %a "$OUT/tls.key")" 600
}

@test "bad arguments write nothing" {
    run -2 trainhook certs --out "$OUT"
    assert_contains "$output" "--host is required"
    run -2 trainhook certs --host a
    assert_contains "$output" "--out is required"
    run -2 trainhook certs --out "$OUT" --host 'a,DNS:b'
    assert_contains "$output" '"a,DNS:b" is neither a DNS name nor an IP address'
    [[ ! -e $OUT ]]
}

@test "a folder that cannot be made is an error with its cause" {
    touch "$BATS_TEST_TMPDIR/new"
    run -1 trainhook certs --out "$OUT" --host a
    assert_contains "$output" "cannot write to $OUT: Not a directory"
}
