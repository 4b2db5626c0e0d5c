#!/usr/bin/env bats
# What the chart renders. No cluster is needed; scope.bats has what its values do on one.
# shellcheck disable=SC2016

load lib
load chart
load overlays

setup_file() { use_tools kubernetes helm; }

EVERYTHING=()
for feature in certManager serviceMonitor prometheusRule dashboard networkPolicy; do
    EVERYTHING+=(--set "$feature.enabled=true")
done

# Of the YAML on standard input.
sorted_objects() { to_json - | jq -sS 'map(select(.kind != "Namespace")) | sort_by(.kind, .metadata.name)'; }

# object KIND [HELM_FLAG...]
object() { chart "${@:2}" | to_json - | jq --arg kind "$1" 'select(.kind == $kind)'; }

@test "it lints, and renders the same bytes twice and under any release name" {
    helm lint --strict manifests/chart "${EVERYTHING[@]}"
    chart "${EVERYTHING[@]}" >"$WORK/first.yaml"
    grep -q '^kind: NetworkPolicy' "$WORK/first.yaml"
    chart "${EVERYTHING[@]}" | cmp - "$WORK/first.yaml"
    helm template another manifests/chart -n trainhook-system "${EVERYTHING[@]}" | cmp - "$WORK/first.yaml"
}

@test "the plain manifests are its output" {
    cp -r manifests "$WORK"
    scripts/render-manifests "$WORK/manifests"
    diff -ru manifests "$WORK/manifests" || complain "run: make manifests"
    diff -u <(chart | sorted_objects) <(kubectl kustomize manifests | sorted_objects)
    (($(chart | sorted_objects | jq length) > 10))
}

@test "each overlay does what its value does" {
    local overlay
    cp -r manifests "$BATS_TEST_TMPDIR"
    for overlay in cert-manager=certManager service-monitor=serviceMonitor; do
        echo "{resources: [manifests], components: [manifests/overlays/${overlay%=*}]}" \
            >"$BATS_TEST_TMPDIR/kustomization.yaml"
        chart --set "${overlay#*=}.enabled=true" | sorted_objects >"$WORK/by-value.json"
        kubectl kustomize "$BATS_TEST_TMPDIR" | sorted_objects | diff -u "$WORK/by-value.json" -
        assert_contains "$(<"$WORK/by-value.json")" Deployment
    done
}

@test "the overlays for more kinds do what naming them does, alone and together" {
    local usual=PyTorchJob,XGBoostJob,TFJob,JAXJob,PaddleJob,MPIJob,TrainJob,JobSet,Job overlays names
    # Rules mean the same however they are grouped and ordered.
    meanings() {
        jq -sS 'map(select(.kind != "Namespace")) | sort_by(.kind, .metadata.name) |
            (.. | objects | select(.rules?[0].resources).rules) |=
                ([.[] | . + {resources: .resources[], resourceNames: (.resourceNames // [null])[]}] | sort)'
    }
    for overlays in ray volcano "volcano ray"; do
        names=$(sed 's/ray/RayJob,RayCluster/; s/volcano/VolcanoJob/; s/ /,/' <<<"$overlays")
        # shellcheck disable=SC2086
        diff -u <(chart --set "kinds={$usual,$names}" | to_json - | meanings) <(kustomized $overlays | meanings)
    done
    assert_equal "$(chart --set "kinds={$usual}")" "$(chart)"
}

@test "in another namespace, even one whose name reads as a number, nothing names the usual one" {
    run -0 chart -n 1e3 "${EVERYTHING[@]}"
    assert_lacks "$output" trainhook-system
    assert_contains "$output" trainhook.1e3.svc 1e3/trainhook-ca --namespace=1e3
    assert_json "$(sorted_objects <<<"$output")" '[.. | objects | .namespace // empty | scalars] | unique' '["1e3"]'
    assert_json "$(sorted_objects <<<"$output")" '[.[].webhooks[]?.namespaceSelector.matchExpressions[].values] | unique' \
        '[["kube-system", "1e3"]]'
}

@test "the chart, its image and the program have one version" {
    local version
    version=$(trainhook --version | cut -d ' ' -f 2)
    assert_contains "$(helm show chart manifests/chart)" "appVersion: $version" "version: $version"
    assert_json "$(object Deployment)" '.spec.template.spec.containers[0].image' "\"trainhook:$version\""
}

@test "a value that is misspelt, or of the wrong type, is refused by name" {
    refused() {
        run -1 chart --set-json "$1"
        assert_contains "$output" "${@:2}"
    }
    refused replica=3 replica
    refused replicas=0 /replicas
    refused 'jobs="Indexed"' /jobs annotated
    refused 'kinds=["PytorchJob"]' /kinds/0 PyTorchJob
    refused 'kinds=[]' /kinds
    refused 'namespaceSelector={"team": "a"}' /namespaceSelector team
    refused 'namespaceSelector.matchLabels={"enabled": true}' /matchLabels/enabled string
    refused 'image.repository="example.com:5000/trainhook:1"' /image/repository
    refused 'image.tag=1.10' /image/tag
    refused 'certManager.enable=true' /certManager enable
    refused 'controllerUsers=["a,b"]' /controllerUsers/0
}

@test "the schema, the values and the docs have the same names, and none breaks a template when it is null" {
    local names name
    names=$(grep -oE '^[a-zA-Z]+' manifests/chart/values.yaml | sort)
    assert_equal "$(jq -r '.properties | keys - ["global", "enabled"] | .[]' manifests/chart/values.schema.json | sort)" "$names"
    assert_equal "$(sed -n '/^| Value |/,/^$/p' docs/install.md | cut -d '|' -f 2 | grep -oP '`\K\w+(?=`)' | sort)" "$names"
    for name in $names; do
        output=$(chart "${EVERYTHING[@]:2}" --set "$name=null" 2>&1) || assert_contains "$output" "missing property '$name'"
    done
}

@test "the Pod's values arrive, and users' text stays text" {
    run -0 object Deployment --set certManager.enabled=true --values - <<'END'
image: {repository: "example.com:5000/ml/trainhook", tag: "1.10", pullPolicy: Always}
imagePullSecrets: [{name: registry}]
replicas: 3
resources: {limits: {memory: 1Gi}}
nodeSelector: {pool: system}
tolerations: [{key: system, operator: Exists}]
affinity: {nodeAffinity: {}}
priorityClassName: system-cluster-critical
podLabels: {team: "no", app.kubernetes.io/name: other}
podAnnotations: {note: "a: b\n# c"}
jobs: all
controllerUsers: ["oidc: #1"]
extraArgs: ["--policies=/a: b"]
extraVolumes: [{name: more, emptyDir: {}}]
extraVolumeMounts: [{name: more, mountPath: /more}]
END
    assert_json "$output" '.spec | [.replicas, .template.metadata]' '[3,
        {labels: {"app.kubernetes.io/name": "trainhook", team: "no"}, annotations: {note: "a: b\n# c"}}]'
    assert_json "$output" '.spec.template.spec | [.imagePullSecrets, .nodeSelector, .tolerations, .affinity,
        .priorityClassName, [.volumes[].name]]' '[[{name: "registry"}], {"kubernetes.io/os": "linux", pool: "system"},
        [{key: "system", operator: "Exists"}], {nodeAffinity: {}}, "system-cluster-critical", ["more", "tls"]]'
    assert_json "$output" '.spec.template.spec.containers[0] | [.image, .imagePullPolicy, .resources.limits,
        [.volumeMounts[].name], .args[5, 7, -1]]' '["example.com:5000/ml/trainhook:1.10", "Always", {memory: "1Gi"},
        ["more", "tls"], "--jobs=all", "--extra-controller-users=oidc: #1", "--policies=/a: b"]'
    assert_contains "$(chart --set "image.digest=sha256:$(printf %064d 7)")" "\"trainhook@sha256:$(printf %064d 7)\""
}

@test "objects that a value turns off are gone" {
    assert_contains "$(chart)" "kind: PriorityClass" trainhook-policy-admin
    assert_lacks "$(chart --set priorityClassName=own,policyAdminRole.enabled=false)" "kind: PriorityClass" trainhook-policy-admin
}

@test "the NetworkPolicy opens the Pods' ports to the peers that are named" {
    assert_json "$(object NetworkPolicy --set networkPolicy.enabled=true,ports.https=9443 \
        --set-json 'networkPolicy.webhookFrom=[{"ipBlock": {"cidr": "192.0.2.0/28"}}]')" \
        '.spec | [.ingress, [.egress[].ports[].port]]' '[[{ports: [{port: 9443}], from: [{ipBlock: {cidr: "192.0.2.0/28"}}]},
        {ports: [{port: 8080}]}], [443, 6443, 53, 53]]'
}

@test "the alerts are those of the docs" {
    assert_equal "$(object PrometheusRule "${EVERYTHING[@]}" |
        jq -r '.spec.groups[].rules[] | "| `\(.alert)` | `\(.expr)` | \(.for // "") | \(.annotations.summary) |"' | tr -s ' ')" \
        "$(grep '^| `Trainhook' docs/operations.md | sed -E 's/`(caBundle)`/\1/')"
    assert_lacks "$(object PrometheusRule "${EVERYTHING[@]}" --set replicas=1)" TrainhookHasNoSpare
}

@test "the dashboard arrives whole, under the label that Grafana looks for" {
    run -0 object ConfigMap "${EVERYTHING[@]}"
    assert_json "$output" '[.metadata.labels.grafana_dashboard, (.data["trainhook.json"] | fromjson)]' \
        "[\"1\", $(<manifests/chart/dashboard.json)]"
}

@test "the examples for Argo CD and Flux lead to the chart, with values that it takes" {
    local source
    { doc_block docs/install.md "kind: Application" && echo --- && doc_block docs/install.md "kind: HelmRelease"; } |
        to_json - | jq -c '.spec | (select(.source) | [.source.path, .destination.namespace, .source.helm.valuesObject]),
            (select(.chart) | [.chart.spec.chart, .targetNamespace, .values])' >"$WORK/sources"
    assert_equal "$(wc -l <"$WORK/sources")" 2
    while read -r source; do
        jq '.[2]' <<<"$source" | helm template trainhook "$(jq -r '.[0]' <<<"$source")" \
            -n "$(jq -r '.[1]' <<<"$source")" --values - >"$WORK/rendered"
        assert_contains "$(<"$WORK/rendered")" registry.example.com/trainhook: --namespace=trainhook-system
        assert_lacks "$(<"$WORK/rendered")" caBundle: helm.sh/hook "kind: Secret"
    done <"$WORK/sources"
}
