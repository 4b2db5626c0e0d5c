#!/usr/bin/env bats
# An audit of a large cluster.

load ../e2e/lib
load ../e2e/bulk
load ../e2e/crowd
load ../e2e/jobs

# make_children KIND FILTER ACCOUNT
make_children() {
    kubectl get "$1" -A -o json | query ".items[:100][] | .metadata.namespace as \$namespace | $2 | .metadata.namespace = \$namespace" |
        create_as "$3" >/dev/null
}

@test "among 2,000 jobs and their children, exactly the planted ones would be refused" {
    start_crowded_cluster
    add_jobs 0 2000
    make_children trainjobs "trainer_jobset($(stored clustertrainingruntime/torch))" kubeflow-system:kubeflow-trainer-controller-manager
    make_children jobsets jobset_jobs jobset-system:jobset-controller-manager
    (($(kubectl get jobs,jobsets -A --no-headers | wc -l) >= 1000))

    status=0
    kubectl trainhook audit -A --policies "$WORK/new.json" -o json >"$WORK/report.json" || status=$?
    assert_equal "$status" 1
    check_audit "$WORK/report.json" 2000
    assert_json "$(<"$WORK/report.json")" '.totals | map(select(.refused > 0) | {(.rule): .refused}) | add' \
        '{forbiddenVolumeTypes: 19, allowedImages: 18, enforced: 18}'

    run -0 kubectl trainhook audit -A --policies "$WORK/old.json"
    assert_equal "$output" "2000 jobs: 0 would be refused"
}
