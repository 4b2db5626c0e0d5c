#!/usr/bin/env bats
# Another mutating webhook, which is called after trainhook and adds an init container to Pods.
# shellcheck disable=SC2016

load lib
load jobs
load mock

# shellcheck disable=SC2154,SC2317 # the mock sets body, and runs this
answer() {
    reply 200 "$(jq -c '{apiVersion, kind, response: {uid: .request.uid, allowed: true, patchType: "JSONPatch",
        patch: [{op: "add", path: "/spec/initContainers/-", value: {name: "late", image: "example.com/late"}}] | @base64}}' \
        <<<"$body")" "Content-Type: application/json"
}

adds_its_container() {
    query '{apiVersion: "v1", kind: "Pod", metadata: {name: "probe"}} + template("main")' -n |
        kubectl create --dry-run=server -o json -f - | query 'init("late")' -e
}

setup_file() {
    start_cluster training-operator jobset trainer
    start_controller_manager
    kubectl create -f examples/trainjobs/runtimes.yaml
    start_trainhook
    register_webhooks
    start_mock answer
    jq -n --arg url "https://127.0.0.1:$(port_of mock)/" --rawfile ca "$MOCK/ca.crt" '{
        apiVersion: "admissionregistration.k8s.io/v1", kind: "MutatingWebhookConfiguration",
        metadata: {name: "under-trainhook"},
        webhooks: [{name: "late.example.com", admissionReviewVersions: ["v1"], sideEffects: "None",
            clientConfig: {$url, caBundle: ($ca | @base64)},
            rules: [{operations: ["CREATE"], apiGroups: [""], apiVersions: ["v1"], resources: ["pods"]}]}]}' |
        kubectl create -f -
}

setup() {
    use_new_namespace
    wait_for adds_its_container
}

# assert_ranked PODS: both the job's init container and the late one have each rank.
assert_ranked() {
    wait_for has_count pods "$1"
    assert_stored pods '[.items[] | place("download", "late")[1]] | sort' "[range($1) | tostring | ., .]"
}

@test "the late container of a PyTorchJob's Pod gets its rank" {
    submit pytorchjob run
    run_operator pytorchjob/run
    assert_ranked 3
}

@test "so does that of a JobSet's" {
    submit jobset run
    run_jobset run
    assert_ranked 4
}

@test "and that of a TrainJob's, whose labels the first call has changed" {
    submit trainjob run 'overrides([{initContainers: [{name: "download", image: "example.com/download:1"}]}])'
    run_trainjob run
    assert_ranked 2
}
