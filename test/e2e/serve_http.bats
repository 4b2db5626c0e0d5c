#!/usr/bin/env bats
# `trainhook serve`: its arguments, its ports, and requests that are no good.

load lib
load ../load/load.sh

setup_file() {
    make_reviews job large deep oversize
    start_trainhook --policies test/load/policy.yaml
}

setup() {
    PAIR=(--tls-cert "$WORK/certs/tls.crt" --tls-key "$WORK/certs/tls.key")
    JSON=(-H 'Content-Type: application/json')
}

# assert_rejected STATUS TEXT PATH CURL_ARGUMENT...: and a good review that follows it from the same
# curl, on the same connection if that is still open, is allowed.
assert_rejected() {
    local common=(-sS --max-time 60 --cacert "$(trainhook_ca)")
    run -0 curl "${common[@]}" "${@:4}" -w 'status %{http_code}\n' "$(trainhook_url)$3" --next \
        "${common[@]}" "${JSON[@]}" --data-binary "@$REVIEWS/job.json" "$(trainhook_url)/mutate"
    assert_contains "${lines[0]}" "$2"
    assert_equal "${lines[1]}" "status $1"
    assert_json "${lines[2]}" .response.allowed true
}

# serve_briefly FLAG...: for a start that must fail.
serve_briefly() { timeout 60 trainhook serve --listen 127.0.0.1:0 "$@"; }

@test "a review is answered as JSON, at both endpoints" {
    run -0 trainhook_curl /mutate "${JSON[@]}" --data-binary "@$REVIEWS/job.json" -w '\n%{content_type}'
    assert_equal "${lines[1]}" application/json
    assert_contains "$(patch_of <<<"${lines[0]}")" enforced-interface
    assert_json "$(post_review validate "$REVIEWS/job.json")" .response.allowed false
}

@test "a charset, any letter case, chunks and any timeout make no difference" {
    local expected path
    expected=$(post_review mutate "$REVIEWS/large.json")
    for path in /mutate '/mutate?timeout=1m0s' '/mutate?timeout=soon' '/mutate?timeout' '/mutate?timeout=-1s'; do
        [[ $expected == "$(trainhook_curl "$path" -H 'Content-Type: Application/JSON; charset=utf-8' \
            -H 'Transfer-Encoding: chunked' --data-binary "@$REVIEWS/large.json")" ]]
    done
}

@test "what is no review gets 400" {
    assert_rejected 400 "not JSON" /mutate "${JSON[@]}" --data-binary '{"request": '
    assert_rejected 400 "not JSON" /validate "${JSON[@]}" --data-binary ''
    assert_rejected 400 AdmissionReview /mutate "${JSON[@]}" --data-binary '{}'
    assert_rejected 400 "nested more than 200 deep" /mutate "${JSON[@]}" --data-binary "@$REVIEWS/deep.json"
}

@test "the deepest nesting allowed fits the stack" {
    local depth
    for ((depth = 200; depth > 180; depth--)); do
        jq -jn -L test/load "include \"reviews\"; nested($depth)" >"$WORK/nested.json"
        run post_review mutate "$WORK/nested.json"
        ((status != 0)) || break
        assert_contains "$output" "nested more than"
    done
    assert_contains "$output" '"allowed":true'
}

@test "a wrong content type gets 415" {
    local type
    for type in '' text/plain application/jsonl application/x-www-form-urlencoded; do
        assert_rejected 415 "must be application/json" /mutate -H "Content-Type:$type" \
            --data-binary "@$REVIEWS/job.json"
    done
}

@test "a wrong method gets 405, with the right ones" {
    assert_rejected 405 "/mutate takes only POST" /mutate
    assert_rejected 405 "/validate takes only POST" /validate -X PUT --data-binary x
    assert_rejected 405 "/metrics takes only GET, HEAD" /metrics --data-binary x
    assert_contains "$(trainhook_curl /mutate -i)" "Allow: POST"
    assert_contains "$(trainhook_curl /healthz -I)" "200 OK"
}

@test "a wrong path gets 404, with the right ones" {
    assert_rejected 404 "/mutate, /validate" /
    assert_rejected 404 "no such path" /mutate/ "${JSON[@]}" --data-binary "@$REVIEWS/job.json"
}

@test "a body over the limit gets 413, however it is sent" {
    local header
    for header in 'Expect: 100-continue' 'Expect:' 'Transfer-Encoding: chunked'; do
        assert_rejected 413 "over the limit of 8 MiB" /mutate "${JSON[@]}" -H "$header" \
            --data-binary "@$REVIEWS/oversize.json"
    done
    metric_is trainhook_request_memory_bytes 0
}

@test "a body of exactly the limit is read" {
    local limit=$((8 * 1024 * 1024))
    { cat "$REVIEWS/job.json" && head -c "$limit" /dev/zero | tr '\0' ' '; } >"$WORK/padded.json"
    truncate -s $((limit + 1)) "$WORK/padded.json"
    assert_rejected 413 "over the limit" /mutate "${JSON[@]}" --data-binary "@$WORK/padded.json"
    truncate -s "$limit" "$WORK/padded.json"
    assert_json "$(post_review mutate "$WORK/padded.json")" .response.allowed true
}

@test "oversize headers, plain HTTP and an abandoned upload leave the server serving" {
    run -0 trainhook_curl /healthz -H "X-Filler: $(printf '%020000d' 0)" -o /dev/null -w '%{http_code}'
    assert_equal "$output" 431
    run ! curl -fsS --max-time 30 "http://127.0.0.1:$(trainhook_port)/healthz"
    run -28 trainhook_curl /mutate "${JSON[@]}" -H 'Content-Length: 1000000' --max-time 1 \
        --data-binary "@$REVIEWS/large.json"
    wait_for metric_is trainhook_request_memory_bytes 0
    assert_json "$(post_review mutate "$REVIEWS/job.json")" .response.allowed true
}

@test "probes and metrics are on both ports, and reviews only on HTTPS" {
    local path
    for path in /healthz /readyz; do
        assert_equal "$(trainhook_curl "$path" -f)" ok
        assert_equal "$(curl -fsS "$(metrics_url)$path")" ok
    done
    assert_contains "$(trainhook_curl /metrics -f)" "trainhook_ready 1"
    run -0 curl -sS "${JSON[@]}" --data-binary "@$REVIEWS/job.json" -w '%{http_code}' "$(metrics_url)/mutate"
    assert_equal "${lines[1]}" 404
}

@test "port 0 picks a port, and the first log line gives it" {
    spawn picked trainhook serve --listen localhost:0 --metrics-listen 127.0.0.1:0 "${PAIR[@]}"
    wait_until_up picked grep listening "$(log_of picked)"
    curl -fsS --cacert "$(trainhook_ca)" "https://localhost:$(jq .port "$(log_of picked)")/readyz"
    curl -fsS "http://$(jq -r .metrics_address "$(log_of picked)")/readyz"
    stop_process picked INT
    assert_equal "$(exit_status_of picked)" 0
}

@test "it listens on IPv6, or says why it cannot" {
    spawn six trainhook serve --listen '[::1]:0' "${PAIR[@]}"
    wait_for grep -E 'listening|cannot listen' "$(log_of six)"
    if grep -qs '^0\{31\}1 ' /proc/net/if_inet6; then
        assert_json "$(cat "$(log_of six)")" '.address | startswith("[::1]:")' true
        curl -fsS --cacert "$(trainhook_ca)" https://localhost/readyz \
            --connect-to "localhost:443:$(jq -r .address "$(log_of six)")"
        stop_process six INT
    else
        assert_equal "$(exit_status_of six)" 1
        assert_contains "$(cat "$(log_of six)")" "cannot listen on [::1]:0: "
    fi
}

@test "a port that is taken stops the start" {
    run -1 serve_briefly "${PAIR[@]}" --metrics-listen "127.0.0.1:$(trainhook_port)"
    assert_equal "$output" "error: cannot listen on 127.0.0.1:$(trainhook_port): Address already in use"
}

@test "a bad policy file stops the start with file, line and cause" {
    sed s/enforced:/enforcd:/ test/load/policy.yaml >"$WORK/bad.yaml"
    run -1 serve_briefly "${PAIR[@]}" --policies "$WORK/bad.yaml"
    assert_contains "$output" "error: $WORK/bad.yaml:8: " 'did you mean "enforced"'
    run -1 serve_briefly "${PAIR[@]}" --policies "$WORK/missing"
    assert_contains "$output" "$WORK/missing" "No such file"
    run -1 serve_briefly "${PAIR[@]}" --kubeconfig "$WORK/missing"
    assert_contains "$output" "$WORK/missing" "No such file"
}

@test "wrong usage exits with 2 and names the flag" {
    local flag
    for flag in --listen=8443 --listen=::1:8443 --listen=localhost:65536 --metrics-listen=localhost \
        --shutdown-delay=5 --shutdown-delay=-1s --cert-lifetime=1s --cert-lifetime=long --namespace=A \
        --cert-secret=a/b --webhook-configuration= --cert-host='a b' --policies=- --watch-policies --lisen; do
        run -2 serve_briefly "${PAIR[@]}" "$flag"
        assert_contains "$output" "${flag%%=*}" "trainhook serve --help"
        assert_lacks "$output" "cannot go with"
    done
    for flag in --tls-cert --tls-key --client-ca --policies; do
        run -2 serve_briefly "${PAIR[@]}" "$flag" <(:)
        assert_contains "$output" "$flag: " "cannot be read again"
    done
    for flag in --tls-cert --tls-key --client-ca --policies --kubeconfig; do
        run -2 serve_briefly "${PAIR[@]}" "$flag="
        assert_contains "$output" "$flag needs a value"
    done
    for flag in --cert-host=localhost --cert-lifetime=1d; do
        run -2 serve_briefly "${PAIR[@]}" "$flag"
        assert_contains "$output" "${flag%%=*} is for" "cannot go with --tls-cert"
    done
    run -2 serve_briefly
    assert_contains "$output" "give --tls-cert and --tls-key"
    run -2 serve_briefly --tls-cert "$WORK/certs/tls.crt"
    assert_contains "$output" "go together"
}

@test "--controller-users replaces the senders whose child objects pass" {
    local user
    export SERVER=controllers
    start_trainhook --controller-users 'first, second' --controller-users third
    child_from() {
        jq -n '{apiVersion: "batch/v1", kind: "Job", spec: {completionMode: "Indexed"}, metadata: {
            name: "child", ownerReferences: [{apiVersion: "jobset.x-k8s.io/v1alpha2", kind: "JobSet",
            name: "parent", uid: "1", controller: true}]}}' | review_of "$1" | post_review mutate
    }
    for user in first second third; do
        assert_json "$(child_from "$user")" .response.allowed true
    done
    assert_contains "$(child_from system:serviceaccount:jobset-system:jobset-controller-manager)" \
        '"allowed":false' --controller-users
}
