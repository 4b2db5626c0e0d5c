#!/usr/bin/env bats
# `kubectl trainhook claims`, and the warning about claims that a job leaves unused.
# shellcheck disable=SC2016,SC2154 # `run` sets stderr and stderr_lines

load lib
load jobs
load live

KEPT='claims([claim("disk") + {whenDeleted: "Retain"} | .spec.storageClassName = "fast"])'

# sized PODS
sized() { echo ".spec += {completions: $1, parallelism: $1}"; }

# run_to_its_end NAME PODS: leaves the retained claims of a Job that is gone.
run_to_its_end() {
    submit job "$1" "$KEPT | $(sized "$2")"
    wait_for assert_stored pods "[.items[] | select(.metadata.labels[\"job-name\"] == \"$1\")] | length" "$2"
    kubectl delete job "$1" --cascade=foreground
}

unused() { kubectl trainhook claims --unused -o name | xargs; }

@test "each claim is listed with its job, role, index, size, class, age and use" {
    submit pytorchjob bert 'claims([(claim("cache") | .spec.storageClassName = "fast"), shared_claim("data")])'
    run_operator pytorchjob/bert
    kubectl create -f - <<<'{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: foreign},
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}'
    run -0 kubectl trainhook claims
    assert_equal "$(squeezed "$output" | sed -E 's/ [0-9]+s / AGE /')" "NAME JOB ROLE INDEX SIZE CLASS AGE USED
cache-bert-master-0 PyTorchJob/bert master 0 1Gi fast AGE yes
cache-bert-worker-0 PyTorchJob/bert worker 0 1Gi fast AGE yes
cache-bert-worker-1 PyTorchJob/bert worker 1 1Gi fast AGE yes
data-bert PyTorchJob/bert - - 1Gi - AGE yes"
    assert_json "$(kubectl trainhook claims pytorchjob/bert -A -o json)" '.claims[2] | del(.created)' '{
        namespace: "'"$NAMESPACE"'", name: "cache-bert-worker-1", kind: "PyTorchJob", job: "bert", template: "cache",
        role: "worker", index: "1", size: "1Gi", class: "fast", retained: false, used: true, usedBy: "PyTorchJob/bert"}'
    run -0 kubectl trainhook claims job/bert
    assert_equal "$output" "No claims found."
}

@test "the claims of a job that is gone are unused, and feed kubectl delete" {
    run_to_its_end old 2
    submit job new "$KEPT"
    wait_for has_count pvc 5
    assert_json "$(kubectl trainhook claims job/old -o json)" '.claims | map([.retained, .used])' '[[true, false], [true, false]]'
    kubectl trainhook claims --unused -o name | xargs kubectl delete
    assert_stored pvc '[.items[].metadata.name]' '["disk-new-0", "disk-new-1", "disk-new-2"]'
}

@test "a job that waits, with no Pods, uses the claims that it will take up" {
    run_to_its_end again 3
    run -0 --separate-stderr submit job again "$KEPT | .spec.suspend = true"
    assert_equal "$stderr" ""
    assert_equal "$(unused)" ""
}

@test "a smaller resubmit says which retained claims it leaves, and those are unused" {
    run_to_its_end again 3
    run -0 --separate-stderr submit job again "$KEPT | $(sized 1)"
    assert_contains "$stderr" "Warning: this job does not use disk-again-1, disk-again-2"
    assert_equal "$(unused)" "persistentvolumeclaim/disk-again-1 persistentvolumeclaim/disk-again-2"
}

@test "so does a resubmit whose template has another name" {
    run_to_its_end again 1
    run -0 --separate-stderr submit job again 'claims([claim("renamed")])'
    assert_contains "$stderr" "Warning: this job does not use disk-again-0"
}

@test "a claim that another job or a Pod has been given is in use" {
    local volume='{name: "old", persistentVolumeClaim: {claimName: "disk-old-INDEX"}}'
    run_to_its_end old 3
    submit pytorchjob evaluate "templates.spec.volumes = [${volume/INDEX/0}]"
    query "{apiVersion: \"v1\", kind: \"Pod\", metadata: {name: \"notebook\"}} + template(\"main\") |
        .spec.volumes = [${volume/INDEX/1}]" -n | kubectl create -f -
    run -0 kubectl trainhook claims
    assert_contains "$output" "by PyTorchJob/evaluate" "by Pod/notebook"
    assert_equal "$(unused)" persistentvolumeclaim/disk-old-2
}

@test "a TrainJob uses its claims, though its runtime is not read" {
    submit trainjob llama 'claims([claim("disk")])'
    run_trainjob llama
    wait_for has_count pvc 2
    let_alice list persistentvolumeclaims,trainjobs
    run -0 --separate-stderr as_alice kubectl trainhook claims -o json
    assert_json "$output" '.claims | map(.usedBy)' '["TrainJob/llama", "TrainJob/llama"]'
}

@test "a claim that a waiting job will clone is in use" {
    run_to_its_end old 2
    submit pytorchjob next 'suspended = true | claims([claim("disk") | .spec.dataSource = {kind: "PersistentVolumeClaim", name: "disk-old-0"}])'
    assert_equal "$(unused)" persistentvolumeclaim/disk-old-1
}

@test "where Pods or the jobs of its kind may not be listed, no claim is called unused" {
    local right
    run_to_its_end old 1
    for right in pods jobs.batch; do
        kubectl delete role --all
        let_alice list "persistentvolumeclaims,$right"
        wait_for fails as_alice kubectl get pods,jobs
        run -0 --separate-stderr as_alice kubectl trainhook claims
        assert_contains "${lines[1]}" unknown
        assert_contains "$stderr" "warning: skipped "
        run -0 --separate-stderr as_alice kubectl trainhook claims --unused -o name
        assert_equal "$output" ""
    done
}

# Last, since it changes a CRD.
@test "jobs are seen though the cluster prefers a version that trainhook does not know" {
    submit pytorchjob live 'claims([claim("disk")])'
    run_operator pytorchjob/live
    kubectl delete pods --all
    kubectl get crd pytorchjobs.kubeflow.org -o json | jq '.spec.versions += [.spec.versions[0] | .name = "v2" | .storage = false]' |
        kubectl replace -f -
    wait_for prefers_v2
    assert_json "$(kubectl trainhook claims -o json)" '.claims | map(.used)' '[true, true, true]'
    assert_json "$(kubectl trainhook audit -o json)" '.jobs | length' 1
    kubectl trainhook explain pytorchjob/live
}

prefers_v2() { kubectl api-resources >/dev/null && assert_stored pytorchjob/live .apiVersion '"kubeflow.org/v2"'; }
