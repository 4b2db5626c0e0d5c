#!/usr/bin/env bats
# The tables of shapes against the API server's own schema and defaults.

load lib

setup_file() {
    start_cluster
    kubectl get --raw /openapi/v3/apis/batch/v1 >"$WORK/openapi.json"
}

# every_field LEAF: a policy whose one override sets every field that the API server knows under
# those of an override. LEAF is a jq expression that gives a value for a leaf's schema.
every_field() {
    jq '.components.schemas as $all
        | def resolved: if .allOf then .allOf[0] | resolved
                        elif ."$ref" then $all[."$ref" | split("/")[-1]] else . end;
          def sample: resolved
              | if .properties.managedFields then .properties |= {labels, annotations} else . end
              | if .properties then .properties | map_values(sample)
                elif .items then [.items | sample]
                elif .additionalProperties then {storage: (.additionalProperties | sample)}
                else '"$1"' end;
        $all["io.k8s.api.core.v1.PodSpec"] | sample
        | .initContainers[0].resources[("limits", "requests")] |= {cpu: .storage} | {
            apiVersion: "trainhook.io/v1alpha1", kind: "ClusterTrainingPolicy", metadata: {name: "p"},
            spec: {enforced: [{
                serviceAccountName, priorityClassName, runtimeClassName, schedulerName, hostIPC,
                terminationGracePeriodSeconds, nodeSelector, securityContext, volumes, tolerations,
                imagePullSecrets, schedulingGates, affinity, initContainers}]}}' "$WORK/openapi.json"
}

# leaves_not_refused POLICY VALUE: the paths of the leaves that hold VALUE and get no fault.
leaves_not_refused() {
    jq -r --argjson value "$2" 'paths(. == $value)
        | map(if type == "number" then "[\(.)]" else ".\(.)" end) | add | ltrimstr(".")' "$1" |
        sort >"$WORK/leaves"
    [[ -s $WORK/leaves ]] || echo "no leaf holds $2"
    { trainhook check "$1" 2>&1 || true; } | grep -o 'spec\.enforced[^:]*' | sort -u |
        comm -23 "$WORK/leaves" -
}

@test "every field of the API server's is known, with its type" {
    every_field 'if .type == "boolean" then true elif .type == "string" then "a" else 1 end' \
        >"$WORK/typed.json"
    run -1 trainhook check "$WORK/typed.json"
    assert_contains "$output" "volumes[0]: has both"
    assert_lacks "$output" "unknown field" "must be a" "must be true" "is required"
}

@test "a wrong type is refused at every leaf" {
    every_field '{wrong: "type"}' >"$WORK/mistyped.json"
    assert_equal "$(leaves_not_refused "$WORK/mistyped.json" '{"wrong": "type"}')" ""
}

@test "every 32-bit field refuses a larger number" {
    every_field 'if .format == "int32" or .format == "int-or-string" then 2147483648 else null end' \
        >"$WORK/large.json"
    assert_equal "$(leaves_not_refused "$WORK/large.json" 2147483648)" ""
}

@test "enforced values still hold once the API server has defaulted and respelt them" {
    restart_apiserver --feature-gates ImageVolume=true
    start_trainhook --policies test/e2e/data/defaulted-policy.yaml
    register_webhooks
    use_new_namespace
    kubectl create job train --image registry.example.com/train:1.0 --dry-run=client -o json |
        jq '.spec += {completionMode: "Indexed", completions: 1}' >"$WORK/job.json"
    stored=$(kubectl create -f "$WORK/job.json" -o json)
    assert_json "$stored" '.spec.template.spec.initContainers[0]
        | [.resources.limits, .startupProbe.periodSeconds, .tty]' '[{cpu: "500m", memory: "1Gi"}, 10, null]'

    run -0 trainhook render -f - --policies test/e2e/data/defaulted-policy.yaml -o patch <<<"$stored"
    assert_equal "$output" "[]"
    kubectl label job train relabelled=true
}
