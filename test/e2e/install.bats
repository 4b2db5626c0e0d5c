#!/usr/bin/env bats
# The plain manifests, and the steps of docs/install.md and docs/operations.md for them, with trainhook
# as a process. The tests build on each other.

load lib
load deployed

setup_file() {
    start_cluster
    start_controller_manager
}

# run_documented PAGE TEXT
run_documented() { bash -e -c "$(doc_block "docs/$1.md" "$2")"; }
has_pods() { [[ $(kubectl get pods -n trainhook-system -o name | wc -l) == "$1" ]]; }
cannot() { [[ $(kubectl auth can-i "$@") == no* ]]; }

@test "rendering twice gives the same bytes" {
    kubectl kustomize manifests >"$WORK/first.yaml"
    grep -q '^kind: Deployment' "$WORK/first.yaml"
    kubectl kustomize manifests | cmp - "$WORK/first.yaml"
}

@test "the manifests apply under strict validation, and a second time change nothing" {
    run_documented install "kubectl apply -k manifests"
    install_manifests
    kubectl diff -k manifests
}

@test "its own Pods are admitted at the restricted level before it runs" {
    wait_for has_pods 2
    kubectl create serviceaccount -n trainhook-system default
    run -1 kubectl run -n trainhook-system unrestricted --image example.com/x
    assert_contains "$output" 'violates PodSecurity "restricted'
}

@test "a first install can include policies" {
    env_policy ClusterTrainingPolicy first 1 | kubectl apply -f -
}

@test "it runs with the Deployment's arguments and account" {
    HOST=127.0.0.1 PORT=$(trainhook_port) run_documented operations scripts/register-url
    launch_replica
    await_replica
    wait_for jobs_get FIRST=1
    secret_key tls.crt | openssl x509 -noout -checkhost trainhook.trainhook-system.svc |
        grep 'does match'
    assert_lacks "$(<"$(log_of trainhook)")" '"level":"error"'
}

@test "the probes and the Service lead to the ports that it listens on" {
    local pod path
    pod=$(jq '.containers[0]' "$WORK/pod.json")
    assert_json "$pod" '[.ports[] | {(.name): .containerPort}] | add' '{https: 8443, metrics: 8080}'
    assert_json "$pod" '[.readinessProbe, .livenessProbe | .httpGet.port]' '["metrics", "metrics"]'
    for path in $(jq -r '.readinessProbe, .livenessProbe | .httpGet.path' <<<"$pod"); do
        curl -fsS "$(metrics_url)$path"
    done
    run -0 kubectl get service,poddisruptionbudget -n trainhook-system trainhook -o json
    assert_json "$output" '.items[0].spec.ports[] | select(.port == 443).targetPort' '"https"'
    assert_json "$output" '[.items[].spec.selector | .matchLabels // .] | unique' \
        "$(kubectl get pods -n trainhook-system -o json |
            jq '[.items[0].metadata.labels | del(."pod-template-hash")]')"
}

@test "every metric that an alert or the dashboard names exists, with the labels that a query asks for" {
    local metrics names name query label
    metrics=$(curl -fsS "$(metrics_url)/metrics")
    names=$(grep -oE '\btrainhook_[a-z_]+' docs/operations.md)
    for name in $names; do assert_contains "$metrics" "# TYPE $name "; done

    jq -er '.panels[].targets[].expr' manifests/chart/dashboard.json >"$WORK/queries"
    while read -r query; do
        name=$(grep -oE 'trainhook_[a-z_]+' <<<"$query")
        name=${name%_bucket}
        assert_contains "$metrics" "# TYPE $name "
        # A series may be absent until its first event, so the labels are those of the docs.
        for label in $(grep -oP '(by|without) \(\K[^)]+|\{\K[a-z]+' <<<"$query" | tr , ' '); do
            [[ $label == le ]] || assert_contains "$(grep "^| .*\`$name\`" docs/server.md | cut -d '|' -f 4)" "\`$label\`"
        done
    done <"$WORK/queries"
}

@test "the account has no rights beyond its own objects" {
    cannot get secret/other -n trainhook-system --as "$ACCOUNT"
    cannot list secrets -n trainhook-system --as "$ACCOUNT"
    cannot create secrets -n default --as "$ACCOUNT"
    cannot update mutatingwebhookconfigurations/other --as "$ACCOUNT"
    cannot delete persistentvolumeclaims --as "$ACCOUNT"
    cannot update jobs --as "$ACCOUNT"
}

@test "a namespace's admin may write TrainingPolicies, and its editors may not" {
    kubectl create rolebinding editor --clusterrole edit --user editor
    kubectl create rolebinding owner --clusterrole admin --user owner
    wait_for kubectl auth can-i create trainingpolicies --as owner
    wait_for kubectl auth can-i create jobs --as editor
    cannot create trainingpolicies --as editor
    cannot create clustertrainingpolicies --as owner
}

@test "with trainhook stopped, only training jobs are refused" {
    stop_trainhook
    run -1 kubectl create -f <(training_job)
    assert_contains "$output" 'failed calling webhook "batch-jobs.trainhook.io"'

    kubectl create serviceaccount ordinary
    kubectl run ordinary --image example.com/x
    kubectl create cronjob nightly --schedule '0 3 * * *' --image example.com/x
    kubectl create job --from cronjob/nightly tonight
    kubectl delete pods -n trainhook-system --all
    wait_for has_pods 2
}

@test "without the configurations jobs pass, and registering again brings trainhook back" {
    run_documented operations "kubectl delete mutatingwebhookconfiguration"
    wait_for jobs_get ""
    start_trainhook --watch-policies
    scripts/register-url "$(trainhook_url)/" "$(trainhook_ca)"
    wait_for jobs_get FIRST=1
    stop_trainhook
}

@test "register-url refuses what is no https URL or no CA" {
    run -2 scripts/register-url http://127.0.0.1
    run -1 scripts/register-url https://127.0.0.1 "$WORK/certs/tls.key"
    assert_contains "$output" "must hold PEM certificates and no key"
}

@test "register-url names a tool that is missing" {
    ln -s "$(command -v kubectl)" "$BATS_TEST_TMPDIR"
    run -1 env PATH="$BATS_TEST_TMPDIR" "$BASH" scripts/register-url "$(trainhook_url)"
    assert_equal "$output" "register-url: jq is not installed"
}

# stand_in GROUP KIND: a CRD that takes anything.
stand_in() {
    jq -n --arg group "$1" --arg kind "$2" '($kind | ascii_downcase + "s") as $plural | {
        apiVersion: "apiextensions.k8s.io/v1", kind: "CustomResourceDefinition",
        metadata: {name: "\($plural).\($group)"},
        spec: {group: $group, scope: "Namespaced", names: {kind: $kind, plural: $plural}, versions: [{
            name: "v1", served: true, storage: true,
            schema: {openAPIV3Schema: {type: "object", "x-kubernetes-preserve-unknown-fields": true}}}]}}'
}

@test "the overlays apply, and the Deployment mounts the Secret that cert-manager would write" {
    apply_crds <(stand_in cert-manager.io Issuer && stand_in cert-manager.io Certificate &&
        stand_in monitoring.coreos.com ServiceMonitor)
    cp -r manifests "$WORK"
    run_documented install "clusterrolebinding,clusterrole"
    (cd "$WORK" && run_documented install "mkdir site")

    local secret
    secret=$(kubectl get certificate -n trainhook-system trainhook-serving -o json | jq .spec.secretName)
    run -0 kubectl get deployment -n trainhook-system trainhook -o json
    assert_json "$output" '.spec.template.spec | [.volumes[0].secret.secretName, (.containers[0] |
        .image, .volumeMounts[0].mountPath, .args[-2:])]' "[$secret"',
        "registry.example.com/'"$(trainhook --version | tr " " :)"'", "/etc/trainhook/tls",
        ["--tls-cert=/etc/trainhook/tls/tls.crt", "--tls-key=/etc/trainhook/tls/tls.key"]]'
    run -0 kubectl get mutatingwebhookconfiguration,validatingwebhookconfiguration trainhook -o json
    assert_json "$output" '[.items[].metadata.annotations["cert-manager.io/inject-ca-from"]]' \
        '["trainhook-system/trainhook-ca", "trainhook-system/trainhook-ca"]'
    kubectl get -n trainhook-system certificate/trainhook-ca servicemonitor/trainhook
    assert_lacks "$(kubectl kustomize "$WORK/site")" trainhook-certificate
}

@test "after the move it has no certificate rights, and runs with the overlay's arguments" {
    local arguments
    wait_for cannot get secret/trainhook-tls -n trainhook-system --as "$ACCOUNT"
    wait_for cannot update mutatingwebhookconfigurations/trainhook --as "$ACCOUNT"
    mapfile -t arguments < <(kubectl get deployment -n trainhook-system trainhook -o json |
        jq -r '.spec.template.spec.containers[0].args[]' |
        sed "s|=:8443$|=127.0.0.1:$(trainhook_port)|; s|=:8080$|=127.0.0.1:$(port_of trainhook-metrics)|
            s|/etc/trainhook/tls|$WORK/certs|")
    spawn trainhook trainhook "${arguments[@]}" --kubeconfig "$(trainhook_kubeconfig)" --shutdown-delay 0
    await_replica
    serves "$(<"$WORK/certs/tls.crt")"
    stop_trainhook
}

# This control plane has no namespace controller, so the test does its last step.
finalize_namespace() {
    kubectl get namespace trainhook-system -o json |
        jq -e 'select(.metadata.deletionTimestamp) | .spec.finalizers = []' |
        kubectl replace --raw /api/v1/namespaces/trainhook-system/finalize -f -
}

@test "uninstalling leaves nothing in a job's way" {
    spawn uninstall bash -e -c "$(doc_block docs/install.md "kubectl delete -k manifests")"
    wait_for finalize_namespace
    assert_equal "$(exit_status_of uninstall)" 0
    assert_equal "$(kubectl get -k manifests --ignore-not-found -o name)" ""
    wait_for jobs_get ""
}

@test "the steps for a server outside the cluster put stored policies in force" {
    export HOST=127.0.0.1 PORT SERVER=outside
    PORT=$(trainhook_port)
    cd "$WORK"
    run_documented operations "kubectl create token"
    assert_equal "$(kubectl --kubeconfig trainhook.kubeconfig auth whoami -o json | jq -r .status.userInfo.username)" \
        "$ACCOUNT"
    spawn outside bash -c "exec $(doc_block docs/operations.md "trainhook serve")"
    cd "$OLDPWD"
    run_documented operations scripts/register-url
    wait_for is_served clustertrainingpolicies.trainhook.io
    env_policy ClusterTrainingPolicy outside 1 | kubectl apply -f -
    wait_for jobs_get OUTSIDE=1
    stop_trainhook
}

@test "the image's root has every library that the program links" {
    local root=$BATS_TEST_TMPDIR/root libraries library
    scripts/image-root "$TRAINHOOK_PROGRAM" "$root"
    libraries=$(ldd "$root/trainhook" | grep -o '/[^ ]*')
    for library in $libraries; do cmp "$library" "$root$library"; done
    grep -x 'Package: libcurl4' "$root/var/lib/dpkg/status.d/libcurl4"
}
