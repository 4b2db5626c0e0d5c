#!/usr/bin/env bats
# What each release stored, from test/releases, under today's program. Each test covers every release.
# shellcheck disable=SC2016

load lib
load deployed
load releases

# for_each_release COMMAND...
for_each_release() {
    for RELEASE in test/releases/*/; do
        RELEASE=${RELEASE%/}
        echo "$RELEASE:"
        "$@"
    done
}

# The release's objects as they were recorded, and as the API server held them before trainhook came.
recording() { cat "$WORK/${RELEASE##*/}.recording"; }
loaded() { cat "$WORK/${RELEASE##*/}.loaded"; }

# Owners go first, since what they own needs their uids.
load_release() {
    local layer live=$WORK/${RELEASE##*/}.loaded
    prepare_namespace
    to_json "$RELEASE/stored/jobs" >"$WORK/${RELEASE##*/}.recording"
    : >"$live"
    for layer in is_job 'is_child("JobSet")' 'is_child("Job")' '.kind == "Pod" or .kind == "PersistentVolumeClaim"'; do
        recording | over_all ".[] | select($layer) | revived(\$live)" --slurpfile live "$live" >"$WORK/layer.json"
        k create -f "$WORK/layer.json" -o json >>"$live"
    done
}

setup_file() {
    start_cluster_of_every_kind
    for_each_release load_release
    apply_crds manifests/crds.yaml
    # No recorded policy is in force. This one is, and must not reach a stored job.
    env_policy ClusterTrainingPolicy later 1 >"$WORK/later.json"
    start_trainhook
    register_webhooks
}

# A new server, which has read no job yet.
setup() { restart_trainhook --policies "$WORK/later.json" --watch-policies; }

# assert_same FILTER EXPECTED ACTUAL: the last two are objects, and FILTER makes a list of a list of them.
assert_same() {
    local filter="$1 | if . == [] then error(\"nothing to compare\") else .[] end" expected actual
    expected=$(over_all "$filter" <<<"$2")
    actual=$(over_all "$filter" <<<"$3")
    [[ $actual == "$expected" ]] ||
        complain "$(diff -u -F '^    "name":' --label expected --label actual <(jq . <<<"$expected") <(jq . <<<"$actual"))"
}

# Templates, plans, Pods and claims are as they were loaded, and the claims are the very same ones.
assert_untouched() {
    local live
    live=$(live_objects)
    assert_same 'recorded | map(comparable)' "$(loaded)" "$live"
    assert_same claim_uids "$(loaded)" "$live"
}

# update SELECTION FILTER COMMAND...: COMMAND, a form of k, sends the selected objects of standard
# input as FILTER leaves them, and they must be stored just so. An unreadable plan would draw a warning.
update() {
    local sent answer
    sent=$(over_all ".[] | select($1) | $2")
    answer=$("${@:3}" replace --warnings-as-errors -f - -o json <<<"$sent")
    assert_same 'map(without_bookkeeping)' "$sent" "$answer"
}

is_whole() {
    local registered
    assert_same 'map(title) | sort' "$(to_json "$RELEASE/inputs/jobs.yaml")" "$(recording | over_all '.[] | select(is_job)')"
    registered=$(to_json "$RELEASE/manifests/webhooks.yaml" | over_all registered_resources)
    assert_json "$(recording | over_all 'map(select(is_job) | resource) | unique')" . "$registered"
    assert_json "$(recording | over_all '. as $all | map(select(is_job and plan).metadata.name) -
        map(select(.kind == "Pod") | job_name($all)) + map(select(is_job and (plan | not)) | title)')" . '[]'
    recording | over_all 'any(.kind == "PersistentVolumeClaim")' -e
    # A newer API server may add defaults, but must have dropped nothing.
    { recording | over_all 'recorded'; loaded | over_all recorded; } | jq -se 'transpose | all(.[0] as $part | .[1] | contains($part))'
}

@test "a recording has each kind that its release registered, with plans, Pods and claims" {
    for_each_release is_whole
}

policies_load() {
    local policies=$RELEASE/stored/policies.yaml answer
    assert_json "$(to_json "$policies" | over_all 'map(.kind) | unique')" . '["ClusterTrainingPolicy", "TrainingPolicy"]'
    trainhook check "$policies"
    answer=$(kubectl create --validate=strict -f "$policies" -o json)
    assert_same 'map({kind, spec})' "$(to_json "$policies")" "$answer"
    wait_for has_cluster_policies "$(over_all length <<<"$answer")"
    kubectl delete -f "$policies"
    wait_for has_cluster_policies 0
}

@test "stored policies are accepted whole, and load with no fault" {
    for_each_release policies_load
}

# as_reader COMMAND...: alice may read the release's namespace, and nothing else.
as_reader() {
    k create role reader --verb get,list --resource '*.*' --dry-run=client -o json | kubectl apply -f - >/dev/null
    k create rolebinding reader --role reader --user alice --dry-run=client -o json | kubectl apply -f - >/dev/null
    wait_for as_alice k auth can-i list jobs.batch && as_alice "$@" -n "release-${RELEASE##*/}"
}

explains() {
    local names
    mapfile -t names < <(recording | over_all '.[] | select(is_job and plan) | title' -r)
    as_reader kubectl trainhook explain "${names[@]}" -o json >"$WORK/explained"
    assert_json "$(jq -s . "$WORK/explained")" 'map([.roles[].values[] | select(.field | test("^containers.*NCCL_SOCKET_IFNAME")).source] | unique) |
        [length, unique]' "[${#names[@]}, [[\"ClusterTrainingPolicy platform (enforced[0])\"]]]"
    assert_json "$(as_reader kubectl trainhook claims -o json)" '.claims | [length, all(.used)]' \
        "[$(loaded | over_all 'map(select(.kind == "PersistentVolumeClaim")) | length'), true]"
}

@test "a reader learns where a stored job's values are from, and which claims it uses" {
    for_each_release explains
}

# The enforced variable changes, and the old value is in every stored job.
audits() {
    local inputs=(-n "release-${RELEASE##*/}" -o json --policies "$WORK/changed.yaml") written
    sed 's/eth1/ib0/' "$RELEASE/stored/policies.yaml" >"$WORK/changed.yaml"
    written=$(trainhook explain -f "$RELEASE/inputs/jobs.yaml" -f "$RELEASE/inputs/cluster.yaml" "${inputs[@]}" 2>/dev/null |
        jq -sc 'map(.refusals[])')
    run --separate-stderr kubectl trainhook audit "${inputs[@]}"
    assert_json "$output" "[.jobs[].findings[] | select(.refuses).message] - $written" '[]'
    assert_json "$output" '[any(.jobs[]; .verdict == "allowed"), (.jobs | map(.plan) | unique)]' '[true, ["outdated"]]'
}

@test "an audit holds nothing against a stored job that its author's manifest does not have" {
    for_each_release audits
}

# kubectl's note of the last manifest is not recorded, since `kubectl create` would rewrite it.
applies_again() {
    k apply set-last-applied --create-annotation -f "$RELEASE/inputs/jobs.yaml"
    k apply --warnings-as-errors -f "$RELEASE/inputs/jobs.yaml"
    assert_untouched
    # The recording has no field managers, so the conflicts would be with this file's own.
    k apply --warnings-as-errors -f "$RELEASE/inputs/jobs.yaml" --server-side --force-conflicts
    assert_untouched
}

@test "applying a stored job's manifest again changes nothing" {
    for_each_release applies_again
}

suspends_and_resumes() {
    local change live
    for change in 'suspended = true' 'suspended = false'; do
        live=$(live_objects | over_all '.[] | select(is_job or is_child("JobSet", "Job"))')
        update is_job "$change" k <<<"$live"
        update 'owner_kind == "TrainJob"' "$change" k_as "$TRAINER" <<<"$live"
        update 'owner_kind == "JobSet"' "$change" k_as "$JOBSET_CONTROLLER" <<<"$live"
        update 'owner_kind == "MPIJob"' "$change" k_as "$MPI_OPERATOR" <<<"$live"
    done
    assert_untouched
}

@test "stored jobs and their children are suspended and resumed with no other change" {
    for_each_release suspends_and_resumes
}

scales() {
    local pods job
    for job in $(recording | over_all '.[] | select(.kind == ("PyTorchJob", "JAXJob")) | "\(title)=\(roles.Worker.replicas + 1)"' -r); do
        k scale --dry-run=server --warnings-as-errors "${job%=*}" --replicas "${job#*=}"
    done
    live_jobs | update is_job 'grown(1)' k
    pods=$(live_jobs | over_all '.[] | [pods] | last | values' | k create --dry-run=server --warnings-as-errors -f - -o json)
    assert_lacks "$pods" unresolved.trainhook.io
    live_jobs | update is_job 'grown(-1)' k
    assert_untouched
}

@test "stored jobs are scaled up and down with no other change" {
    for_each_release scales
}

keeps_its_rules() {
    live_jobs | over_all '.[] | grown(100)' >"$WORK/grown.json"
    run k replace --dry-run=server -f "$WORK/grown.json"
    assert_refused
    assert_lacks "$output" "replaced (server dry run)"
    assert_equal "$(grep -c maxPods <<<"$output")" "$(wc -l <"$WORK/grown.json")"
    assert_refusals
}

@test "the pinned rules refuse what they refused, though their policies are gone" {
    has_cluster_policies 0
    for_each_release keeps_its_rules
}

replaces_pods() {
    k delete pods --all --wait=false
    make_pods --warnings-as-errors
    assert_untouched
}

@test "a replaced Pod gets the values and the very claims that it had" {
    for_each_release replaces_pods
}

# This replaces the loaded Jobs, so it comes after the tests that need them.
restarts() {
    local live
    k delete pods --all --wait=false
    live_objects | over_all '.[] | select(is_child("Job"))' | k delete --wait=false -f -
    make_jobs
    make_pods --warnings-as-errors
    live=$(live_objects)
    assert_same 'recorded | map(select(.kind == "Pod") | wherever_written)' "$(loaded)" "$live"
    assert_same claim_uids "$(loaded)" "$live"
}

@test "so does the Pod of a child Job that is made again" {
    for_each_release restarts
}

# current_secret FILE: the recorded Secret as JSON, with its certificates signed anew for 90 days from
# now, so that they never expire. The CAs get new keys, since no Secret holds theirs. All else stays.
current_secret() {
    local dir secret authority leaf file
    dir=$(mktemp -d -p "$WORK")
    secret=$(to_json "$1")
    jq -r '.data["ca.crt"] | @base64d' <<<"$secret" | awk -v dir="$dir" '/BEGIN/ { n++ } NF { print >(dir "/authority-" n) }'
    for authority in "$dir"/authority-?; do
        openssl genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-256 -out "$authority.key"
        openssl x509 -in "$authority" -signkey "$authority.key" -days 90 | tee -a "$dir/ca.crt" >"$authority.new"
        for leaf in $(jq -r '.data | keys[] | select(endswith(".crt") and . != "ca.crt")' <<<"$secret"); do
            jq -j --arg key "$leaf" '.data[$key] | @base64d' <<<"$secret" >"$dir/leaf"
            openssl verify -no_check_time -CAfile "$authority" "$dir/leaf" &>/dev/null || continue
            jq -j --arg key "${leaf%.crt}.key" '.data[$key] | @base64d' <<<"$secret" >"$dir/key"
            openssl x509 -in "$dir/leaf" -x509toreq -signkey "$dir/key" -copy_extensions copy |
                openssl x509 -req -copy_extensions copy -CA "$authority.new" -CAkey "$authority.key" -days 90 -out "$dir/$leaf"
        done
    done
    for file in "$dir"/*.crt; do
        secret=$(jq --arg key "${file##*/}" --rawfile pem "$file" '.data[$key] = ($pem | @base64)' <<<"$secret")
    done
    echo "$secret"
}

# take_over FILE PAIR: a replica that finds this Secret comes to serve PAIR, `tls` or `next`, and issues
# nothing. The short lifetime only quickens its pace.
take_over() {
    local leaf
    current_secret "$RELEASE/stored/$1" | kubectl create -f - -o json >"$WORK/secret.json"
    leaf=$(jq -r ".data[\"$2.crt\"] | @base64d" "$WORK/secret.json")
    spawn "$SERVER" trainhook serve --kubeconfig "$(trainhook_kubeconfig)" --cert-host 127.0.0.1 --cert-lifetime 20s \
        --listen "127.0.0.1:$(trainhook_port)" --metrics-listen "127.0.0.1:$(port_of "$SERVER-metrics")"
    await_replica
    wait_for bundles_are_set
    wait_for serves "$leaf"
    wait_for_webhooks
    metric_is trainhook_certificates_issued_total 0
    metric_is trainhook_certificate_upkeep_failures_total 0
    stop_process "$SERVER" INT
    stop_trainhook
    assert_json "$(kubectl get secret -n trainhook-system trainhook-tls -o json)" \
        '[.metadata.uid, .data["tls.crt", "tls.key", "next.crt"]]' \
        "$(jq "[.metadata.uid, .data[\"$2.crt\", \"$2.key\"], null]" "$WORK/secret.json")"
    kubectl delete secret -n trainhook-system trainhook-tls
}

# This points the webhooks at another server, so it comes last.
@test "the certificate's Secret is taken over as it is, and a renewal that was under way is finished" {
    export SERVER=issuer
    scripts/register-url "$(trainhook_url)"
    for_each_release take_over secret.yaml tls
    for_each_release take_over secret-renewing.yaml next
}
