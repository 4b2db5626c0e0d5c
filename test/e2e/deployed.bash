# deployed.bash: running trainhook as manifests/deployment.yaml would, and loading it with jobs.

ACCOUNT=system:serviceaccount:trainhook-system:trainhook

# Applies the manifests, and lays out the account's files as a kubelet would.
install_manifests() {
    kubectl apply -k manifests --validate=strict --warnings-as-errors || return 1
    wait_for is_served clustertrainingpolicies.trainhook.io &&
        wait_for is_served trainingpolicies.trainhook.io &&
        wait_for kubectl auth can-i create secrets -n trainhook-system --as "$ACCOUNT" || return 1
    kubectl get deployment -n trainhook-system trainhook -o json |
        jq .spec.template.spec >"$WORK/pod.json"
    mkdir -p "$WORK/account"
    cp "$(apiserver_ca)" "$WORK/account/ca.crt"
    kubectl create token -n trainhook-system "$(jq -r .serviceAccountName "$WORK/pod.json")" \
        >"$WORK/account/token"
}

# launch_replica [FLAG...]: $SERVER with the Deployment's arguments, and only addresses changed.
launch_replica() {
    local name arguments
    name=$(server_name)
    mapfile -t arguments < <(jq -r '.containers[0].args[]' "$WORK/pod.json" |
        sed "s/=:8443$/=127.0.0.1:$(trainhook_port)/; s/=:8080$/=127.0.0.1:$(port_of "$name-metrics")/")
    KUBERNETES_SERVICE_HOST=127.0.0.1 KUBERNETES_SERVICE_PORT=$(port_of apiserver) \
    TRAINHOOK_SERVICE_ACCOUNT_DIR=$WORK/account \
        spawn "$name" "$TRAINHOOK_PROGRAM" "${arguments[@]}" --cert-host 127.0.0.1 \
        --cert-host trainhook.trainhook-system.svc "$@" && touch "$WORK/processes/$name.server"
}

await_replica() { wait_until_up "$(server_name)" trainhook_is_ready; }

# secret_key KEY
secret_key() {
    kubectl get secret -n trainhook-system trainhook-tls -o json |
        jq -j --arg key "$1" '.data[$key] // "" | @base64d'
}

# Whether every webhook's caBundle is the Secret's ca.crt.
bundles_are_set() {
    kubectl get mutatingwebhookconfiguration,validatingwebhookconfiguration trainhook -o json |
        jq -e --rawfile ca <(secret_key ca.crt) \
            '[.items[].webhooks[].clientConfig.caBundle] | unique == [$ca | @base64]'
}

served_certificate() {
    openssl s_client -connect "127.0.0.1:$(trainhook_port)" </dev/null 2>/dev/null | openssl x509
}

serves() { [[ $(served_certificate) == "$1" ]]; }

# metric_of SERIES: its value on $SERVER.
metric_of() { curl -fsS "$(metrics_url)/metrics" | awk -v name="$1" '$1 == name { print $2 }'; }
metric_is() { [[ $(metric_of "$1") == "$2" ]]; }
has_logged() { grep -F -- "$1" "$(log_of "$(server_name)")"; }

training_job() {
    jq -n '{apiVersion: "batch/v1", kind: "Job", metadata: {name: "train"}, spec: {
        completionMode: "Indexed", completions: 2, template: {spec: {
            restartPolicy: "Never", containers: [{name: "main", image: "example.com/train"}]}}}}'
}

# env_policy KIND NAME VALUE: one that gives every job the variable NAME, in upper case.
env_policy() {
    jq -n --arg kind "$1" --arg name "$2" --arg value "$3" '{
        apiVersion: "trainhook.io/v1alpha1", kind: $kind, metadata: {name: $name},
        spec: {defaults: [{containers: [{env: [{name: ($name | ascii_upcase), value: $value}]}]}]}}'
}

# long_policy NAME KIB: a TrainingPolicy with so much text, for TFJobs.
long_policy() {
    env_policy TrainingPolicy "$1" 1 |
        jq --argjson kib "$2" '.spec.match.kinds = ["TFJob"] | .spec.defaults[0].containers[0].args = ["x" * (1024 * $kib)]'
}

env_words() { jq -r '[.spec.template.spec.containers[0].env[]? | "\(.name)=\(.value)"] | sort | join(" ")'; }

# jobs_get ENV: whether a new job would get exactly this, such as "A=1 B=2".
jobs_get() {
    local job
    job=$(training_job | kubectl create --dry-run=server -o json -f -) &&
        assert_equal "$(env_words <<<"$job")" "$1"
}
