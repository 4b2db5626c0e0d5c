#!/usr/bin/env bats
# What a policy's author is told before any job meets it, by `check` and through kubectl alike.
# shellcheck disable=SC2016

load lib
load jobs

setup_file() {
    start_cluster
    kubectl apply -f manifests/crds.yaml
    kubectl wait --for condition=Established -f manifests/crds.yaml
    start_trainhook --watch-policies
    register_webhooks
}

setup() { use_new_namespace; }

# write_policy SPEC: flow-style YAML, into $WORK/policy.yaml.
write_policy() {
    cat >"$WORK/policy.yaml" <<EOF
apiVersion: trainhook.io/v1alpha1
kind: TrainingPolicy
metadata: {name: ours, namespace: $NAMESPACE}
spec: $1
EOF
}

# assert_advice PART...: both warn of the policy with each PART, and take it.
assert_advice() {
    run -0 trainhook check "$WORK/policy.yaml"
    assert_contains "$output" "warning: $WORK/policy.yaml:" "$@"
    run -0 kubectl create -f "$WORK/policy.yaml"
    assert_contains "$output" "Warning: " "$@" created
}

@test "a blank match term, rule or list of roles draws a warning" {
    write_policy '{match: {kinds: null, selector: {matchLabels: {tier: null}}},
        rules: {allowedImages: null, maxClaimSize: null}, enforced: [{targetJobs: null, hostIPC: true}]}'
    assert_advice spec.{match.kinds,match.selector.matchLabels.tier,rules.allowedImages,rules.maxClaimSize}": is blank" \
        "spec.enforced[0].targetJobs: is blank"
}

@test "a missing space after a colon is refused, though YAML reads it as a key with no value" {
    write_policy '{rules: {maxPods:1}}'
    run kubectl create -f "$WORK/policy.yaml"
    assert_refused "spec.rules.maxPods:1: unknown field; put a space after the colon"
}

@test "kubectl explains the fields of overrides and claim templates" {
    wait_for kubectl explain clustertrainingpolicy.spec.defaults.containers.env
    run -0 kubectl explain clustertrainingpolicy.spec.defaults.containers.env
    assert_contains "$output" valueFrom "A string."
    run -0 kubectl explain trainingpolicy.spec.enforced.tolerations.effect
    assert_contains "$output" "One of NoSchedule, PreferNoSchedule, NoExecute."
    run -0 kubectl explain trainingpolicy.spec.volumeClaimTemplates.spec.resources.requests
    assert_contains "$output" "A quantity for each key"
}

@test "the API server keeps an entry as it was written" {
    write_policy '{priority: 0, onViolation: Deny, defaults: [{targetJobs: [a, {name: b}], hostIPC: null,
        nodeSelector: {a: null}, tolerations: [{key: a, effect: ""}], metadata: {creationTimestamp: null},
        containers: [{ports: null, resources: {limits: {cpu: 0.5, memory: 1Gi, a/b: 1}}}],
        initContainers: [{name: a, image: a, startupProbe: {tcpSocket: {port: 1}}, livenessProbe: {tcpSocket: {port: a}}}]}],
        volumeClaimTemplates: [{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: c, labels: null},
        status: null, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1}}}}]}'
    written=$(to_json "$WORK/policy.yaml" | jq .spec)
    assert_json "$(kubectl create -f "$WORK/policy.yaml" --dry-run=server -o json)" .spec "$written"
    assert_json "$(kubectl apply -f "$WORK/policy.yaml" --server-side -o json)" .spec "$written"
}

@test "a mistake in an entry gets trainhook's own message" {
    write_policy '{defaults: [{nodeSelecter: {}}, {containers: [{env: [{name: A, value: 1}, {name: B, vaule: b}]}]},
        {tolerations: {key: a}, affinity: [{}]}], volumeClaimTemplates: [{metadata: {name: c}, scope: Node}]}'
    for verb in create "apply --server-side"; do
        # shellcheck disable=SC2086
        run kubectl $verb -f "$WORK/policy.yaml"
        assert_refused 'did you mean "nodeSelector"' 'did you mean "value"' "put it in quotes" \
            'start each entry with "- "' 'remove the "- "' '"Node" is not one of' "spec: is required"
    done
}

@test "two values for one field draw a warning, but not for different roles or containers" {
    write_policy '{enforced: [{nodeSelector: {pool: a}}, {targetJobs: [Worker], nodeSelector: {pool: b}},
        {containers: [{name: a, image: a}, {name: b, image: b}]}, {nodeSelector: {pool: c}}]}'
    assert_advice "spec.enforced[3]: gives nodeSelector[pool] a second value"
    assert_equal "$(grep -c "a second value" <<<"$output")" 1
}

refusal_names_the_policy() {
    assert_contains "$(submit job long . --dry-run=server 2>&1)" "the longest is TrainingPolicy $NAMESPACE/ours"
}

@test "a policy that no plan can hold draws a warning, and a job's refusal names it" {
    write_policy "{defaults: [{containers: [{env: [{name: A, value: $(printf '%140000s' '' | tr ' ' x)}]}]}]}"
    assert_advice "every job that it matches will be refused"
    wait_for refusal_names_the_policy
}

@test "a number beyond 64 bits is refused, though the policies' webhook fails open" {
    write_policy '{rules: {maxTotalStorage: 100000000000000000000}}'
    run kubectl create -f "$WORK/policy.yaml"
    assert_refused "does not fit in 64 bits"
}

has_pool() { assert_json "$(submit job labelled "$1" --dry-run=server -o json)" .spec.template.spec.nodeSelector '{pool: "a"}'; }

@test "render matches a Job with no labels by its template's, as the server does" {
    write_policy '{match: {selector: {matchLabels: {team: vision}}}, enforced: [{nodeSelector: {pool: a}}]}'
    kubectl create -f "$WORK/policy.yaml"
    labelled='del(.metadata.labels) | templates.metadata.labels = {team: "vision"}'
    wait_for has_pool "$labelled"
    job job labelled "$labelled" >"$WORK/job.json"
    render=(trainhook render -f "$WORK/job.json" -n "$NAMESPACE" --policies "$WORK/policy.yaml")
    assert_json "$(kubectl patch --local -f "$WORK/job.json" --type json -p "$("${render[@]}" -o patch)" -o json)" \
        '[.metadata.labels.team, .spec.template.spec.nodeSelector]' '["vision", {pool: "a"}]'
}
