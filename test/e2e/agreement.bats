#!/usr/bin/env bats
# Things that are written down twice must agree: render and the server, and the lists of kinds.
# shellcheck disable=SC2016

load lib
load ../lib/kinds
load jobs
load overlays

setup_file() {
    start_cluster trainer
    kubectl create -f examples/trainjobs/runtimes.yaml
    kubectl label namespace default tier=gpu
    kubectl get namespace default -o json >"$WORK/namespace.json"
    cp -r examples/policies "$WORK"
    echo '{apiVersion: trainhook.io/v1alpha1, kind: ClusterTrainingPolicy, metadata: {name: by-label}, spec: {
        match: {namespaceSelector: {matchLabels: {tier: gpu}}}, defaults: [{priorityClassName: gpu}]}}' \
        >"$WORK/policies/by-label.yaml"
    start_trainhook --policies "$WORK/policies"
}

# The server's verdict on $WORK/job.json, as {patch, refusal}.
ask_server() {
    local answer verdict
    review_of trainhook:render <"$WORK/job.json" >"$WORK/review.json"
    answer=$(post_review mutate "$WORK/review.json")
    verdict=$answer
    if [[ $answer =~ \"allowed\":\ ?true ]]; then
        verdict=$(patched_object "$WORK/review.json" "$answer" | review_of trainhook:render | post_review validate)
    fi
    jq -es '{patch: (.[0].response.patch // ("[]" | @base64) | @base64d | fromjson | sort),
        refusal: (.[1].response | if .allowed then null else .status.message // error end)}' <<<"$answer $verdict"
}

# assert_agreement allowed|refused: on $WORK/job.json. The golden cases show the same for every feature:
# golden_test holds the server's code to them, and cli.bats render.
assert_agreement() {
    local server
    server=$(ask_server)
    run --separate-stderr trainhook render -f "$WORK/job.json" -f examples/trainjobs/runtimes.yaml \
        -f "$WORK/namespace.json" --policies "$WORK/policies" -o patch
    if [[ $1 == allowed ]]; then
        assert_contains "$output" by-label
        assert_json "$server" . "{patch: ($output | sort), refusal: null}"
    else
        assert_equal "$status $output" "1 "
        # shellcheck disable=SC2154 # `run` sets stderr_lines
        assert_contains "$(jq -r .refusal <<<"$server")" "${stderr_lines[@]#error: *: *: }"
    fi
}

@test "render and the server make the same patch for a job of every kind" {
    for kind in pytorchjob xgboostjob tfjob jaxjob paddlejob mpijob jobset job trainjob rayjob raycluster vcjob; do
        job "$kind" agreed 'overrides([{nodeSelector: {pool: "a100"}}]) | claims([claim("own")])' >"$WORK/job.json"
        assert_agreement allowed
    done
}

@test "they refuse the same examples for the same faults" {
    for file in examples/refused/*.yaml; do
        to_json "$file" >"$WORK/job.json"
        assert_agreement refused
    done
}

@test "with the overlays, both configurations register the described kinds, and no other" {
    expected=$(described_kinds | cut -d ' ' -f 1,3)
    assert_contains "$expected" "batch/v1 jobs"
    for configuration in Mutating Validating; do
        assert_equal "$(kustomized ray volcano | jq -r --arg kind "${configuration}WebhookConfiguration" '
            select(.kind == $kind).webhooks[] | select(.name | endswith("jobs.trainhook.io")).rules[] |
            select(.operations == ["CREATE", "UPDATE"]) |
            "\(.apiGroups[])/\(.apiVersions[]) \(.resources[])"' | sort)" "$(sort <<<"$expected")"
    done
}

@test "the chart offers the described kinds" {
    expected=$(described_kinds | cut -d ' ' -f 4 | sort -u)
    assert_equal "$(jq -r '.properties.kinds.items.enum[]' manifests/chart/values.schema.json | sort)" "$expected"
    assert_equal "$(grep -oE '^\w+' manifests/chart/kinds.yaml | sort)" "$expected"
}

@test "every described kind has a golden case that is allowed, and a CRD to test with" {
    allowed=$(for file in test/cases/*/expected.yaml; do grep -E '^(apiVersion|kind):' "$file" | sort | xargs; done)
    crds=$(for file in test/crds/*.yaml; do to_json "$file"; done |
        jq -r '.spec | "\(.group)/\(.versions[].name) \(.names.kind) \(.names.plural)"')
    while read -r version kind plural _; do
        assert_contains "$allowed"$'\n' "apiVersion: $version kind: $kind"$'\n'
        [[ $version == batch/v1 ]] || assert_contains "$crds" "$version $kind $plural"
    done < <(described_kinds)
}

@test "/scale is registered for exactly the kinds that have it" {
    crd_text training-operator >"$WORK/crds.yaml"
    scalable=$(to_json "$WORK/crds.yaml" |
        jq -cs '[.[].spec | select(.versions[].subresources.scale) | .names.plural + "/scale"] | sort')
    assert_json "$(to_json manifests/webhooks.yaml | jq -s .)" \
        'map([.webhooks[].rules[].resources[] | select(endswith("/scale"))] | sort)' "[$scalable, $scalable]"
}
