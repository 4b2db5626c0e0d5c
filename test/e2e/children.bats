#!/usr/bin/env bats
# Who may create a job's child: a controller, known by its rights or by its name.

load lib
load jobs

setup_file() {
    start_cluster jobset trainer
    start_trainhook --policies examples/policies
    register_webhooks
    kubectl create -f examples/trainjobs/runtimes.yaml
    kubectl create clusterrole maker --verb create,get --resource jobs,jobsets
    kubectl create clusterrolebinding makers --clusterrole maker --group system:authenticated
    kubectl create clusterrole jobset-status --verb update --resource jobsets/status
    kubectl create clusterrole trainjob-status --verb update --resource trainjobs/status
}

setup() {
    use_new_namespace
    submit jobset parent
    stored jobset/parent jobset_jobs >"$WORK/jobs.json"
}

# send_jobs KUBECTL_FLAG...
send_jobs() { kubectl create -f "$WORK/jobs.json" --dry-run=server "$@"; }

# grant ROLE BINDING_FLAG, everywhere.
grant() { kubectl create clusterrolebinding "$NAMESPACE-$1" --clusterrole "$1" "$2"; }

checks_made() { curl -fsS "$(metrics_url)/metrics" | awk '/cache_lookups_total.*miss/ { print $2 }'; }

@test "the accounts of JobSet's charts and manifests are known by name, whatever their rights" {
    for account in {jobset-system,kubeflow-system}:jobset-controller{,-manager}; do
        send_jobs --as "system:serviceaccount:$account"
    done
}

@test "a controller of any other name is known by its rights, for as long as it has them" {
    kubectl create serviceaccount sets
    account=$(account_kubeconfig "$NAMESPACE" sets)
    run send_jobs --kubeconfig "$account"
    assert_refused "$NAMESPACE:sets" "may update jobsets/status in all namespaces" --controller-users
    grant jobset-status "--serviceaccount=$NAMESPACE:sets"
    wait_for send_jobs --kubeconfig "$account"
    assert_json "$(send_jobs --kubeconfig "$account" -o json | query plan | jq -s .)" . '[null, null]'
    kubectl delete clusterrolebinding "$NAMESPACE-jobset-status"
    wait_for fails send_jobs --kubeconfig "$account"
}

@test "rights that come through a group count, and only with that group" {
    grant jobset-status --group=controllers
    wait_for send_jobs --as robot --as-group controllers
    run send_jobs --as robot
    assert_refused robot "no controller"
}

@test "the right must be to the status of the parent's own kind" {
    submit trainjob parent
    stored trainjob/parent "trainer_jobset($(stored clustertrainingruntime/torch))" |
        jq '.metadata.name = "child"' >"$WORK/jobset.json"
    grant trainjob-status --user=trainer
    grant jobset-status --user=sets
    wait_for kubectl create --dry-run=server -f "$WORK/jobset.json" --as trainer
    wait_for send_jobs --as sets
    run send_jobs --as trainer
    assert_refused jobsets/status
    run kubectl create -f "$WORK/jobset.json" --as sets
    assert_refused trainjobs/status
}

@test "a user with every right in one namespace is no controller" {
    kubectl create rolebinding owner --clusterrole cluster-admin --user alice
    wait_for as_alice kubectl auth can-i update jobsets --subresource status
    run as_alice kubectl create -f "$WORK/jobs.json"
    assert_refused '"alice", who is no controller'
    has_count jobs 0
}

@test "many children share a check" {
    before=$(checks_made)
    # shellcheck disable=SC2016
    jq -s 'range(50) as $number | first | .metadata.name += "-\($number)"' "$WORK/jobs.json" | kubectl create -f -
    has_count jobs 50
    (($(checks_made) > before && $(checks_made) < before + 50))
}

@test "--extra-controller-users adds to the names, and --controller-users replaces them" {
    restart_trainhook --extra-controller-users confined
    send_jobs --as confined
    send_jobs --as system:serviceaccount:jobset-system:jobset-controller-manager
    restart_trainhook --controller-users other --extra-controller-users confined
    send_jobs --as confined
    send_jobs --as other
    run send_jobs --as system:serviceaccount:jobset-system:jobset-controller-manager
    assert_refused system:serviceaccount:jobset-system:jobset-controller-manager --controller-users
    restart_trainhook --controller-users ''
    run send_jobs --as system:serviceaccount:jobset-system:jobset-controller
    assert_refused "no controller"
}

@test "with the rights of release 1, the names still pass, and anyone else is told what is missing" {
    kubectl apply -f test/releases/1/manifests/rbac.yaml
    wait_for fails kubectl auth can-i create subjectaccessreviews --as system:serviceaccount:trainhook-system:trainhook
    restart_trainhook
    send_jobs --as system:serviceaccount:jobset-system:jobset-controller
    run send_jobs
    assert_refused '"admin", whose rights are unknown: cannot create subjectaccessreviews' 403
}
