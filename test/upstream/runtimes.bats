#!/usr/bin/env bats
# Trainer's stock runtimes, in $TRAINHOOK_UPSTREAM/runtimes, under each release's CRDs.
# shellcheck disable=SC2016

load ../e2e/lib
load ../e2e/jobs

setup_file() {
    start_cluster
    start_trainhook
    register_webhooks
}

setup() { use_new_namespace; }

# assert_accepts CRD_SET RUNTIMES
assert_accepts() {
    local runtimes=$TRAINHOOK_UPSTREAM/runtimes/$2.yaml
    install_crds "$1"
    wait_for kubectl apply --server-side -f "$runtimes"
    to_json "$runtimes" | query '.metadata.name as $runtime | sample("trainjob") |
        .spec.runtimeRef.name = $runtime | .metadata.generateName = "stock-" | ., del(.spec.trainer)' \
        >"$WORK/trainjobs.json"
    restart_trainhook
    kubectl create --warnings-as-errors -f "$WORK/trainjobs.json"
    restart_trainhook --policies examples/policies
    run -0 kubectl create -f "$WORK/trainjobs.json"
    assert_equal "$(grep Warning: <<<"$output" | cut -d '(' -f 1)" \
        "Warning: launcher: ranks that start over ssh do not get the policies' variables "
    assert_stored trainjobs '[.items[] | select(plan)] | length' "$(($(grep -c '^kind: ' "$runtimes") * 4))"
    kubectl delete -f "$runtimes"
}

@test "Trainer 2.0's runtimes are accepted with no policy and with the example policies" {
    assert_accepts trainer-2.0 trainer-2.0
}

@test "they are under the CRDs of Trainer 2.1 too" {
    assert_accepts trainer-2.1 trainer-2.0
}

@test "so are Trainer 2.3's" {
    assert_accepts trainer-2.3 trainer-2.3
}
