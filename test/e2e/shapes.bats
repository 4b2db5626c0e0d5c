#!/usr/bin/env bats
# The schema against the API server's own schema and defaults.

load lib

PRINT_SHAPES=$(dirname "$TRAINHOOK_PROGRAM")/print-shapes

setup_file() {
    start_cluster
    kubectl get --raw /openapi/v3/apis/batch/v1 >"$WORK/openapi.json"
    kubectl get --raw /openapi/v3/api/v1 >"$WORK/core.json"
    to_json manifests/crds.yaml | jq -s '.[0].spec.versions[0].schema.openAPIV3Schema
        .properties.spec.properties.enforced.items.properties | keys' >"$WORK/override-fields.json"
}

# every_field LEAF: a policy whose one override sets every field that the API server knows under
# those of an override. LEAF is a jq expression that gives a value for a leaf's schema.
every_field() {
    jq --slurpfile settable "$WORK/override-fields.json" '.components.schemas as $all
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
            spec: {enforced: [with_entries(select(.key | IN($settable[0][]))) | del(.containers)]}}' \
        "$WORK/openapi.json"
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

# fields_not_in_schema OPENAPI. Of an ephemeral claim's metadata, Kubernetes allows only two.
fields_not_in_schema() {
    jq -r '.components.schemas as $all
        | def resolved: if .allOf then .allOf[0] | resolved elif .items then .items | resolved
                        elif .additionalProperties then .additionalProperties | resolved
                        elif ."$ref" then $all[."$ref" | split("/")[-1]] else . end;
          def under($path): $path, (resolved | .properties // {}
              | if .managedFields then {labels, annotations} else . end
              | to_entries[] | .key as $key | .value | under("\($path).\($key)"));
        ("PodSpec", "PersistentVolumeClaimSpec") as $type | $all["io.k8s.api.core.v1." + $type] | under($type)' \
        "$1" | sort | comm -23 - <("$PRINT_SHAPES" paths | sort)
}

# changed_openapi FILTER: the server's, after FILTER on its schemas, which have their short names there.
changed_openapi() {
    jq '.components.schemas |= (with_entries(.key |= ltrimstr("io.k8s.api.core.v1.")) | '"$1"'
        | with_entries(.key |= if contains(".") then . else "io.k8s.api.core.v1." + . end))' \
        "$WORK/core.json" >"$BATS_TEST_TMPDIR/changed.json"
    echo "$BATS_TEST_TMPDIR/changed.json"
}

# generated_changes ARGUMENT...: how what generate-types makes differs from the committed files.
generated_changes() {
    scripts/schema/generate-types "$BATS_TEST_TMPDIR" "$@" || return 2
    diff {.,"$BATS_TEST_TMPDIR"}/src/schema/pod_types.c && diff {.,"$BATS_TEST_TMPDIR"}/scripts/schema/facts.txt
}

@test "the schema has every field of the API server's Pods and claims" {
    assert_equal "$(fields_not_in_schema "$WORK/core.json")" ""
}

@test "the generated files are what make schema makes" {
    generated_changes --kubeconfig "$KUBECONFIG"
    "$PRINT_SHAPES" crd | diff manifests/chart/policy-lists.yaml -
}

@test "a newer server's fields are missed, and one command adds them, none as required" {
    newer=$(changed_openapi '.TypedObjectReference.properties.shard = {type: "string"}
        | .Toleration.properties.effect.enum += ["NoRun"]
        | .HostAlias |= (.properties.ttl = {type: "integer", format: "int32"} | .required += ["ttl", "hostnames"])')
    assert_equal "$(fields_not_in_schema "$newer" | xargs)" "PersistentVolumeClaimSpec.dataSourceRef.shard \
PodSpec.hostAliases.ttl PodSpec.volumes.ephemeral.volumeClaimTemplate.spec.dataSourceRef.shard"
    run -1 generated_changes --openapi "$newer"
    assert_contains "$output" "MAY(shard, &text_shape)" "MAY(ttl, &int32_shape)" '"NoExecute", "NoRun"'
    assert_lacks "$output" "MUST(hostnames"
}

@test "an older server takes nothing from the schema, and a changed type is an error" {
    generated_changes --openapi "$(changed_openapi 'del(.Volume.properties.image, .PodSpec.properties.os,
        .Toleration.properties.effect.enum[0], .Container.properties.imagePullPolicy.enum)')"
    run -2 generated_changes --openapi "$(changed_openapi '.Container.properties.tty.type = "string"')"
    assert_contains "$output" "Container.tty is known as boolean, and the server has string"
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
