# chart.bash: the chart's objects, for a trainhook that runs as a process. Needs `use_tools helm`.

# chart [HELM_FLAG...]
chart() { helm template trainhook "$ROOT/manifests/chart" --namespace trainhook-system "$@"; }

# deploy [HELM_FLAG...]: applies its rights and its webhooks, and starts trainhook anew with its flags,
# but for the addresses and the certificate. It returns once the API server sends what they select.
deploy() {
    local flags
    chart "$@" | to_json - >"$WORK/chart.json"
    jq 'select(.kind == "ClusterRole")' "$WORK/chart.json" | kubectl apply -f - >/dev/null
    mapfile -t flags < <(jq -r 'select(.kind == "Deployment").spec.template.spec.containers[0].args[] |
        select(test("^serve$|listen=|^--watch-policies") | not)' "$WORK/chart.json")
    ! is_running trainhook || stop_trainhook
    start_trainhook --policies examples/policies "${flags[@]}"
    jq 'select(.kind | endswith("WebhookConfiguration"))' "$WORK/chart.json" | register_with_marker
}

# Each configuration gets one more webhook, which only answers for a ConfigMap of a new name. The API
# server loads a configuration whole, so once it calls that one, it calls the others.
register_with_marker() {
    local marker=marker-$SRANDOM
    jq --arg marker "$marker" '.webhooks += [.webhooks[0] | {admissionReviewVersions, sideEffects, clientConfig} + {
        name: "marker.example.com", objectSelector: {matchLabels: {marker: $marker}},
        rules: [{operations: ["CREATE"], apiGroups: [""], apiVersions: ["v1"], resources: ["configmaps"]}]}]' |
        at_trainhooks_address | kubectl apply -f - >/dev/null
    wait_for both_see "$marker"
}

both_see() {
    jq -n --arg name "$1" '{apiVersion: "v1", kind: "ConfigMap", metadata: {$name, labels: {marker: $name}}}' |
        kubectl create --dry-run=server -f - &&
        (($(grep -F "\"$1\"" "$(log_of trainhook)" | jq -s 'map(.endpoint) | unique | length') == 2))
}
