# overlays.bash: a cluster with the kinds that an overlay adds.

# kustomized OVERLAY...: the manifests with these overlays, as JSON.
kustomized() {
    local dir
    dir=$(mktemp -d -p "$WORK")
    cp -r "$ROOT/manifests" "$dir"
    jq -n '{resources: ["manifests"], components: ["manifests/overlays/" + $ARGS.positional[]]}' --args "$@" >"$dir/kustomization.yaml"
    kubectl kustomize "$dir" | to_json -
}

# start_with_overlays OVERLAY...: trainhook, with their rights and their webhooks.
start_with_overlays() {
    start_trainhook
    kustomized "$@" >"$WORK/kustomized.json"
    jq 'select(.kind == "ClusterRole")' "$WORK/kustomized.json" | kubectl apply -f - >/dev/null
    jq 'select(.kind | endswith("WebhookConfiguration"))' "$WORK/kustomized.json" | at_trainhooks_address |
        kubectl apply -f - >/dev/null
    wait_for_webhooks
}
