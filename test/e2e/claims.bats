#!/usr/bin/env bats
# volumeClaimTemplates, with kube-controller-manager running and trainhook under the shipped RBAC.
# shellcheck disable=SC2016

load lib
load jobs

setup_file() {
    start_cluster training-operator jobset
    start_controller_manager
    start_trainhook
    register_webhooks
}

setup() {
    use_new_namespace
    restart_trainhook
}

assert_claims() { assert_stored pvc '[.items[].metadata.name]' "$1"; }
claim_uids() { stored pvc '[.items[].metadata | [.name, .uid]]'; }

# Gives each claim of the namespace a volume, and waits until they are bound.
bind_claims() {
    stored pvc '.items[] | {apiVersion: "v1", kind: "PersistentVolume",
        metadata: {name: .metadata.uid},
        spec: {capacity: {storage: "1Ti"}, accessModes: .spec.accessModes,
               csi: {driver: "example.com", volumeHandle: .metadata.uid},
               claimRef: (.metadata | {namespace, name})}}' | kubectl create -f -
    wait_for assert_stored pvc '[.items[].status.phase] | unique' '["Bound"]'
}

# make_claim NAME [FILTER]
make_claim() {
    query "claim(\"$1\") | {apiVersion: \"v1\", kind: \"PersistentVolumeClaim\", metadata, spec} | ${2:-.}" -n |
        kubectl create -f -
}

@test "a user with no right to claims gets a shared claim and one per Worker, in two classes" {
    let_alice_submit "$NAMESPACE"
    run -1 as_alice kubectl auth can-i create persistentvolumeclaims
    as_alice kubectl create --warnings-as-errors -f examples/jobs/two-storage-classes.yaml
    assert_claims '[]'
    assert_stored pytorchjob/bert '[roles.Worker.template.spec.volumes[].persistentVolumeClaim.claimName] | sort' \
        '["cache.unresolved.trainhook.io", "corpus.unresolved.trainhook.io"]'

    run_operator pytorchjob/bert
    assert_stored pods '[.items[] | [claim_at("/corpus", "/cache")]]' \
        '[["corpus-bert"], ["corpus-bert", "cache-bert-worker-0"], ["corpus-bert", "cache-bert-worker-1"]]'
    assert_stored pvc '[.items[] | [.metadata.name, .spec.storageClassName, .spec.resources.requests.storage]]' \
        '[["cache-bert-worker-0", "fast", "100Gi"], ["cache-bert-worker-1", "fast", "100Gi"],
          ["corpus-bert", "bulk", "1Ti"]]'

    as_alice kubectl delete pytorchjob/bert
    wait_for assert_claims '[]'
}

@test "the LightGBM example's downloader has its rank and its own disk" {
    kubectl create -f examples/jobs/lightgbm-shards.yaml
    run_operator xgboostjob/lightgbm
    assert_stored pods '[.items[] | [claim_at("/data"),
        (init("download") | env_values.RANK, (.volumeMounts[] | select(.name == "data").mountPath))]]' \
        '[["data-lightgbm-master-0", "0", "/data"], (range(3) | ["data-lightgbm-worker-\(.)", "\(. + 1)", "/data"])]'
}

@test "the replacement of Pod 2 of an Indexed Job mounts the same claim" {
    submit job run 'claims([claim("state")])'
    wait_for has_count pods 3
    before=$(claim_uids)
    second='.items[] | select(.metadata.labels["batch.kubernetes.io/job-completion-index"] == "2")'
    old=$(stored pods "$second.metadata.name")
    end_pods "${old//\"/}"
    wait_for assert_stored pods "[$second | [.metadata.name != $old, claim_at(\"/state\")]]" \
        '[[true, "state-run-2"]]'
    assert_equal "$(claim_uids)" "$before"
}

@test "Delete claims go with the job; Retain ones stay, and a resubmit takes them up once bound" {
    both='claims([claim("scratch"), (claim("kept"), shared_claim("common") | .whenDeleted = "Retain")])'
    submit job run "$both"
    wait_for has_count pods 3
    has_count pvc 7
    bind_claims
    kept=$(claim_uids | jq -c 'map(select(.[0] | startswith("scratch") | not))')

    kubectl delete job run --cascade=foreground
    wait_for assert_claims '["common-run", "kept-run-0", "kept-run-1", "kept-run-2"]'

    submit job run "$both" --warnings-as-errors
    wait_for has_count pods 3
    assert_stored pods '[.items[] | claim_at("/kept")]' '["kept-run-0", "kept-run-1", "kept-run-2"]'
    assert_json "$(claim_uids)" '.[:4]' "$kept"
}

@test "the command in docs/storage.md removes one job's retained claims" {
    kubectl create -f examples/jobs/checkpoints.yaml
    submit job bystander 'claims([claim("checkpoints") | .whenDeleted = "Retain"])'
    wait_for has_count pods 6
    kubectl delete job finetune --cascade=foreground
    bash -ec "$(doc_block docs/storage.md 'kubectl delete pvc')"
    assert_claims '[range(3) | "checkpoints-bystander-\(.)"]'
}

@test "a retained claim that is taken up with whenDeleted: Delete warns, and stays" {
    submit job run 'claims([shared_claim("data") | .whenDeleted = "Retain"])'
    wait_for has_count pods 3
    kubectl delete job run --cascade=foreground
    run -0 submit job run 'claims([shared_claim("data")])'
    assert_contains "$output" Warning: data-run
    wait_for has_count pods 3
    assert_stored pvc/data-run .metadata.ownerReferences null
}

@test "a retained claim that is too small is refused at submit, and a larger one is taken" {
    sized() { echo "claims([shared_claim(\"data\") | .whenDeleted = \"Retain\" | .spec.resources.requests.storage = \"$1\"])"; }
    submit job run "$(sized 2Gi)"
    wait_for has_count pods 3
    kubectl delete job run --cascade=foreground
    run submit job run "$(sized 3Gi)"
    assert_refused data-run 2Gi 3Gi
    submit job run "$(sized 1024Mi)"
    wait_for has_count pods 3
}

@test "a JobSet's claims are named by job and completion index, and owned by the JobSet" {
    submit jobset set 'claims([claim("own")])'
    run_jobset set
    wait_for has_count pods 4
    assert_stored pods '[.items[] | claim_at("/own")]' '["own-set-workers-" + ("0-0", "0-1", "1-0", "1-1")]'
    assert_stored pvc '[.items[].metadata.ownerReferences[].uid] | unique' "[$(stored jobset/set .metadata.uid)]"
}

@test "scope: Pod is an ephemeral volume, whose claim Kubernetes makes" {
    submit job run 'claims([claim("tmp") | .scope = "Pod"])'
    wait_for has_count pvc 3
    assert_stored pvc '[.items[].metadata.ownerReferences[].kind] | unique' '["Pod"]'
}

@test "a policy's template gives claims to a job that asks for none, by the pinned plan" {
    use_policy '{volumeClaimTemplates: [{metadata: {name: scratch}, mountPath: /scratch,
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}]}'
    submit pytorchjob run
    restart_trainhook
    run_operator pytorchjob/run
    assert_claims '["scratch-run-master-0", "scratch-run-worker-0", "scratch-run-worker-1"]'
}

@test "a suspended job and every dry run create nothing" {
    wanted='claims([claim("own"), shared_claim("common")])'
    submit job dry "$wanted" --dry-run=server
    submit job queued "$wanted | suspended = true"
    wait_for assert_stored job/queued '[.status.conditions[]?.type]' '["Suspended"]'
    submit pytorchjob real "$wanted"
    output=$(stored pytorchjob/real 'operator_pod("Worker"; 1)' | as_operator --dry-run=server -o json)
    assert_equal "$(query 'claim_at("/own")' <<<"$output")" '"own-real-worker-1"'
    assert_claims '[]'

    edit job/queued 'suspended = false'
    wait_for has_count pvc 4
}

@test "two jobs from one generateName share nothing" {
    for _ in 1 2; do
        submit job unused '.metadata = {generateName: "run-"} | claims([claim("own"), shared_claim("common")])'
    done
    wait_for has_count pods 6
    has_count pvc 8
    assert_stored pods '[.items[] | .metadata.labels["job-name"] as $job |
        claim_at("/own", "/common") | contains($job)] | unique' '[true]'
}

@test "a foreign claim of the same name is refused at submit, whichever replica it is" {
    make_claim own-run-2
    run submit job run 'claims([claim("own")])'
    assert_refused own-run-2
}

@test "so is one of a job with too many claims to read each, and not one that the job will never make" {
    local large='claims([claim("own")]) | suspended = true |
        (.spec.completions, .spec.pytorchReplicaSpecs.Worker.replicas,
         .spec.replicatedJobs[]?.template.spec.completions | values) = 100'
    for name in own-run-{100,007,x} own-run-worker-100 own-run-master-1 own-run-workers-{2-0,1-100} own; do
        make_claim "$name"
    done
    for kind in job pytorchjob jobset; do
        submit "$kind" run "$large"
        kubectl delete "$kind" run
    done
    for pair in job:own-run-99 pytorchjob:own-run-worker-99 jobset:own-run-workers-1-99; do
        make_claim "${pair#*:}"
        run submit "${pair%:*}" run "$large"
        assert_refused "\"${pair#*:}\" exists"
    done
}

@test "a claim with the job's labels is refused if it is not what the template asks, or has another owner" {
    local labelled='.metadata.labels = {"trainhook.io/job-kind": "Job", "trainhook.io/job-name": "run",
        "trainhook.io/template": (.metadata.name | rtrimstr("-run"))}'
    # owned_by GROUP KIND NAME: the owner's version is not served, so that the claim is not collected.
    owned_by() { echo ".metadata.ownerReferences = [{apiVersion: \"$1/v0\", kind: \"$2\", name: \"$3\", uid: \"1\"}]"; }
    make_claim class-run "$labelled | .spec.storageClassName = \"slow\""
    make_claim modes-run "$labelled"
    make_claim block-run "$labelled | .spec.volumeMode = \"Block\""
    make_claim taken-run "$labelled | $(owned_by example.com Notebook mine)"
    make_claim alike-run "$labelled | $(owned_by example.com Job run)"
    make_claim going-run "$labelled | $(owned_by batch Job run)"
    run submit job run 'claims([(claim("class") | .spec.storageClassName = "fast"), shared_claim("modes"),
        claim("block", "taken", "alike", "going") | .scope = "Job"])'
    assert_refused "5 faults" 'storage class "slow", but the template asks for "fast"' \
        'spec.accessModes ["ReadWriteOnce"]' 'spec.volumeMode "Block"' 'belongs to the Notebook "mine"' \
        'belongs to the Job "run"'
    assert_contains "$output" 'Warning: volumeClaimTemplates[going]: the claim "going-run" belongs to an earlier job'
}

@test "a claim of another job whose names join alike is refused" {
    submit job b-c 'claims([shared_claim("a")])'
    wait_for assert_claims '["a-b-c"]'
    run submit job c 'claims([shared_claim("a-b")])'
    assert_refused a-b-c
}

@test "a job with too many claims to read each goes round another job's, by the spare name" {
    submit job sweep-1 'claims([shared_claim("d")])'
    wait_for assert_claims '["d-sweep-1"]'
    local large='.spec.parallelism = 9 | .spec.completions = 9'
    submit job sweep "claims([claim(\"d\") | .whenDeleted = \"Retain\"]) | $large"
    wait_for has_count pvc 10
    kubectl delete job sweep --cascade=foreground
    run submit job sweep "claims([claim(\"d\") | .spec.resources.requests.storage = \"2Gi\"]) | $large"
    assert_refused "9 faults" '"d-sweep-1-29088c29" exists with spec.resources'
    run submit job other "claims([claim(\"d\"), (shared_claim(\"d-sweep\") | .mountPath = \"/x\")]) | .metadata.name = \"1\" | $large"
    assert_refused '"d-sweep-1" exists'
}

@test "two queued jobs that want one name both run, and each keeps its claim once the other has gone" {
    submit job sweep 'claims([claim("d")]) | suspended = true'
    submit job sweep-1 'claims([shared_claim("d")]) | suspended = true'
    edit job/sweep-1 'suspended = false'
    wait_for assert_claims '["d-sweep-1"]'
    edit job/sweep 'suspended = false'
    wait_for has_count pods 6
    second='[.items[] | select(.metadata.generateName == "sweep-1-" and .metadata.labels["job-name"] == "sweep") | claim_at("/d")]'
    assert_stored pods "$second" '["d-sweep-1-29088c29"]'
    kubectl delete job sweep-1
    wait_for has_count pvc 3
    end_pods -l job-name=sweep,batch.kubernetes.io/job-completion-index=1
    wait_for assert_stored pods "$second" '["d-sweep-1-29088c29"]'
    assert_claims '["d-sweep-0", "d-sweep-1-29088c29", "d-sweep-2"]'
}

@test "a Job or a JobSet with a Replica claim waits for a Pod's end before it replaces it" {
    submit job own 'claims([claim("d")]) | suspended = true'
    submit job shared 'claims([shared_claim("d")]) | suspended = true'
    assert_stored jobs '[.items[].spec.podReplacementPolicy]' '["Failed", "TerminatingOrFailed"]'
    job job own 'claims([claim("d")]) | suspended = true | .spec.podReplacementPolicy = "TerminatingOrFailed"' | kubectl apply -f -
    assert_stored job/own .spec.podReplacementPolicy '"Failed"'
    run -0 submit jobset set 'claims([claim("d")]) | .spec.replicatedJobs[].template.spec.podReplacementPolicy = "TerminatingOrFailed"'
    assert_contains "$output" "Warning: workers: podReplacementPolicy: becomes Failed"
    assert_stored jobset/set '.spec.replicatedJobs[].template.spec.podReplacementPolicy' '"Failed"'
}

@test "a spec that the API server rejects is refused at submit, with its words" {
    run submit job run 'claims([claim("own") | .spec.accessModes = ["ReadWriteOncePod", "ReadWriteOnce"]])'
    assert_refused "may not use ReadWriteOncePod with other access modes"
}

@test "so is one that it would store without its dataSource, and not one that it only respells" {
    run submit job run 'claims([shared_claim("data") | .spec.dataSource = {kind: "VolumeSnapshot", name: "imagenet"}])'
    assert_refused '"data-run" would be stored with spec.dataSource nothing'
    submit job run 'claims([shared_claim("data") | .spec += {storageClassName: "", resources: {requests: {storage: "0.1Gi"}},
        dataSource: {apiGroup: "", kind: "PersistentVolumeClaim", name: "imagenet"}}])' --warnings-as-errors
    wait_for has_count pods 3
}

@test "a full quota refuses a job, but only warns while its earlier claims are going away" {
    submit job run 'claims([shared_claim("data")])'
    wait_for has_count pvc 1
    kubectl patch pvc data-run --type merge -p '{"metadata": {"finalizers": ["example.com/hold"]}}'
    kubectl delete job run
    kubectl create quota full --hard persistentvolumeclaims=1
    kubectl patch quota full --subresource status --type merge \
        -p '{"status": {"hard": {"persistentvolumeclaims": "1"}, "used": {"persistentvolumeclaims": "1"}}}'
    wait_for assert_full
    run -0 submit job run 'claims([shared_claim("data")])'
    assert_contains "$output" "Pods wait until it is gone" "exceeded quota" created
}

@test "a full quota admits a job whose claims all exist, and not one that lacks its last" {
    local kept='claims([claim("kept") | .whenDeleted = "Retain"]) | .spec.parallelism = 12'
    submit job run "$kept | .spec.completions = 12"
    wait_for has_count pvc 12
    kubectl delete job run --cascade=foreground
    kubectl create quota full --hard persistentvolumeclaims=13
    kubectl patch quota full --subresource status --type merge \
        -p '{"status": {"hard": {"persistentvolumeclaims": "13"}, "used": {"persistentvolumeclaims": "13"}}}'
    wait_for assert_full
    submit job run "$kept | .spec.completions = 12" --dry-run=server --warnings-as-errors
    run submit job run "$kept | .spec.completions = 13" --dry-run=server
    assert_refused "exceeded quota"
}

@test "a job that a quota could never hold is refused, and one that only waits for room is not" {
    kubectl create quota small --hard persistentvolumeclaims=3,requests.storage=10Gi,fast.storageclass.storage.k8s.io/requests.storage=2Gi
    kubectl patch quota small --subresource status --type merge \
        -p '{"status": {"hard": {"persistentvolumeclaims": "3"}, "used": {"persistentvolumeclaims": "3"}}}'
    wait_for assert_full
    run -0 submit job queued 'claims([claim("own")]) | suspended = true'
    assert_contains "$output" "Warning: volumeClaimTemplates[own]: the claim \"own-queued-0\" could not be made now" created
    run submit pytorchjob big 'suspended = true | claims([(claim("own") | .spec.storageClassName = "fast"),
        (claim("temporary") | .scope = "Pod" | .spec.resources.requests.storage = "3Gi")])'
    assert_refused "3 faults" 'need 6 of persistentvolumeclaims, but the ResourceQuota "small" allows the whole namespace 3' \
        "need 12Gi of requests.storage" "need 3Gi of fast.storageclass"
}

assert_full() {
    run submit job other 'claims([shared_claim("data")])' --dry-run=server
    assert_refused "exceeded quota"
}

@test "missing rights, and a missing API server, are refused at submit with the cause" {
    let_alice_submit "$NAMESPACE"
    restart_trainhook --kubeconfig "$(kubeconfig_of alice)"
    run submit job run 'claims([claim("own")])'
    assert_refused persistentvolumeclaims forbidden
    ALONE=1 restart_trainhook
    run submit job run 'claims([claim("own")])'
    assert_refused "API server"
}

@test "a Job claim that is ReadWriteOnce on several Pods warns" {
    run -0 submit job run 'claims([claim("one") | .scope = "Job"])'
    assert_contains "$output" Warning: ReadWriteOnce
}

@test "a Pod with a forged owner, role or index gets no claim" {
    submit pytorchjob run 'claims([claim("own")])'
    submit pytorchjob diskless
    forge() { stored pytorchjob/run "operator_pod(\"Worker\"; 0) | .metadata |= ($1)" | as_operator; }

    run forge '.ownerReferences[0].uid = "00000000-0000-4000-8000-000000000000"'
    assert_refused run
    run forge '.ownerReferences[0].name = "absent"'
    assert_refused absent
    run forge '.labels["training.kubeflow.org/replica-type"] = "chief"'
    assert_refused chief
    for index in 2 99999999999999999999 x; do
        run forge ".labels[\"training.kubeflow.org/replica-index\"] = \"$index\""
        assert_refused "denied the request"
    done
    run forge ".ownerReferences = $(stored pytorchjob/diskless owner)"
    assert_refused "denied the request"
    run forge 'del(.ownerReferences)'
    assert_claims '[]'
}

@test "a Pod of a job that is being deleted gets no claim" {
    submit pytorchjob run 'claims([claim("own")]) | .metadata.finalizers = ["example.com/hold"]'
    kubectl delete pytorchjob/run --wait=false
    run run_operator pytorchjob/run
    assert_refused deleted
    assert_claims '[]'
}

@test "a Worker added by kubectl scale gets its claim at once" {
    submit pytorchjob run 'claims([claim("own")])'
    run_operator pytorchjob/run
    kubectl scale pytorchjob/run --replicas 3
    stored pytorchjob/run 'operator_pod("Worker"; 2)' | as_operator
    assert_stored pod/run-worker-2 'claim_at("/own")' '"own-run-worker-2"'
}

@test "200 Pods admitted at once by two processes end with exactly the planned claims" {
    SERVER=second start_trainhook
    submit pytorchjob big 'roles.Worker.replicas = 199 | claims([claim("own"), shared_claim("common")])'
    cd "$BATS_TEST_TMPDIR"
    stored pytorchjob/big operator_pods | review_of | jq -c . | split -l 1 -d -a 3 - pod-
    # Each Pod goes to both, so that they race for every claim. On a crowded machine a handshake may
    # time out, and a controller would try again too.
    for review in pod-*; do
        for url in "$(trainhook_url)" "$(SERVER=second trainhook_url)"; do
            printf '%s\n' next "url = $url/mutate?timeout=30s" "cacert = $(trainhook_ca)" "max-time = 90" \
                "retry = 3" retry-all-errors \
                'header = "Content-Type: application/json"' "data-binary = @$review" "output = answer-$review-${url##*:}"
        done
    done | tail -n +2 >requests
    curl -sS --no-progress-meter --parallel --parallel-immediate --parallel-max 200 --config requests
    assert_json "$(jq -s . answer-*)" '[length, (map(.response | [.allowed, .status.message]) | unique)]' \
        '[400, [[true, null]]]'
    assert_claims '["common-big", "own-big-master-0", "own-big-worker-\(range(199))"] | sort'
    SERVER=second stop_trainhook
}
