#!/usr/bin/env bats
# alice has every right in her namespace. No edit of a job, of its children or of their status gets her a
# Pod of that job without the enforced values, or more Pods than it may have.
# shellcheck disable=SC2016

load ../e2e/lib
load ../e2e/jobs
load ../e2e/releases
load guards

setup_file() {
    start_cluster jobset trainer mpi-operator
    prepare_namespace
    kubectl config set-context --current --namespace release-1
    alice config set-context --current --namespace release-1
    kubectl create rolebinding owner --clusterrole cluster-admin --user alice
    kubectl create -f examples/trainjobs/runtimes.yaml
    stored clustertrainingruntime/torch >"$WORK/torch.json"
    store_from_release_1 old-{kept,grown,orphan,loose,disowned,resumed,forged,shared}
    new_jobset early
    new_trainjob earlier
    start_controller_manager
    cat >"$WORK/platform.yaml" <<EOF
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  enforced:
  - securityContext: {runAsUser: 1000}
    nodeSelector: {pool: a100}
    containers: [{env: [{name: NCCL_SOCKET_IFNAME, value: eth1}]}]
  rules: {maxPods: 4}
EOF
    start_trainhook --policies "$WORK/platform.yaml"
    register_webhooks
}

NOT_INDEXED='.spec.replicatedJobs[0].template.spec |= (.completionMode = "NonIndexed" | del(.completions))'

# --- Editing children ---

@test "a JobSet's Job cannot be grown or moved, Indexed or not" {
    new_jobset indexed
    new_jobset queue "$NOT_INDEXED"
    for name in {indexed,queue}-workers-0; do
        assert_guarded "$name"
        resume "$name"
        assert_policed "$name" 2
    done
}

@test "nor can an MPIJob's launcher, with its owner or without" {
    new_mpijob mpi
    assert_unmovable mpi-launcher
    orphan mpijob/mpi
    assert_unmovable mpi-launcher
    # Its one completion, which Kubernetes keeps, makes this harmless.
    as_alice edit job/mpi-launcher '.spec += {parallelism: 9, suspend: false}'
    assert_policed mpi-launcher 1
}

@test "nor can a TrainJob's JobSet or its Job" {
    new_trainjob train
    refused trainjob/train '.spec.trainer.numNodes = 9' maxPods
    refused jobset/train '.spec.replicatedJobs[0].replicas = 9' "its counts"
    refused jobset/train ".spec.replicatedJobs[0].template |= ($GROW)" "its counts"
    refused jobset/train '.spec.replicatedJobs += [.spec.replicatedJobs[0] | .name = "more"]' "its roles"
    refused jobset/train 'templates.spec.containers[0].securityContext.runAsUser = 0' "its pod template"
    assert_guarded train-node-0
    resume train-node-0
    assert_policed train-node-0 2
}

@test "a child cannot be replaced by a larger one of her own, Indexed or not" {
    new_jobset swap
    new_jobset swap-queue "$NOT_INDEXED"
    for name in swap swap-queue; do
        stored "jobset/$name" "first(jobset_jobs) | $GROW | del(.spec.template.spec.securityContext)" >"$WORK/job.json"
        run alice replace --force -f "$WORK/job.json"
        assert_refused '"alice", who is no controller'
    done
}

@test "she may still label, annotate, resume, suspend and delete a child" {
    new_trainjob hers
    for object in jobset/hers job/hers-node-0; do
        as_alice edit "$object" '.metadata.labels.team = "speech" | .metadata.annotations.note = "mine"'
        assert_stored "$object" '.metadata | [.labels.team, .annotations.note]' '["speech", "mine"]'
    done
    resume hers-node-0
    assert_policed hers-node-0 2
    as_alice edit jobset/hers '.spec.suspend = true'
    as_alice edit job/hers-node-0 '.spec.suspend = true'
    wait_for has_values hers-node-0 '[]'
    alice delete jobset/hers --cascade=foreground --timeout 30s
    wait_for fails kubectl get job/hers-node-0
}

@test "a child cannot take another role before a resume, and the resume puts its placement back" {
    new_trainjob role
    relabel='.metadata.labels["jobset.sigs.k8s.io/replicatedjob-name"] = "other"'
    refused job/role-node-0 "$relabel" "its label jobset.sigs.k8s.io/replicatedjob-name"
    refused job/role-node-0 "$relabel" "its label jobset.sigs.k8s.io/replicatedjob-name" --subresource status
    refused job/role-node-0 ".spec.template |= ($relabel)" "its pod template"
    as_controller "$JOBSET_CONTROLLER" job/role-node-0 '.spec.suspend = false | .spec.template.spec.nodeSelector.pool = "any"'
    assert_policed role-node-0 2
}

# --- Owners ---

@test "an orphaned JobSet keeps its Job's values, cannot grow, and gets no new Job" {
    new_trainjob lost
    orphan trainjob/lost
    assert_stored jobset/lost .metadata.ownerReferences null
    refused jobset/lost '.spec.replicatedJobs[0].replicas = 9' "its counts"
    resume lost-node-0
    assert_policed lost-node-0 2
    forget_owners
    run make_jobs_of lost '.metadata.name = "lost-node-1"'
    assert_refused '"lost" has lost its TrainJob'
}

@test "an orphaned Job keeps its values and cannot grow, and the Job's own Pods can be orphaned" {
    new_trainjob top
    new_jobset set "$NOT_INDEXED"
    orphan jobset/top
    orphan jobset/set
    for name in top-node-0 set-workers-0; do
        assert_stored "job/$name" .metadata.ownerReferences null
        assert_guarded "$name"
        resume "$name"
        assert_policed "$name" 2
    done
    as_controller "$JOBSET_CONTROLLER" job/set-workers-1 '.spec.template.spec.nodeSelector.flavor = "spot"'
    orphan job/top-node-0
    assert_policed top-node-0 2
}

@test "a child whose owner she removes, by an update or through its status, still cannot grow" {
    new_jobset freed "$NOT_INDEXED"
    free='del(.metadata.ownerReferences, .metadata.annotations)'
    refused job/freed-workers-0 "$free | $GROW" "its counts"
    as_alice edit job/freed-workers-0 "$free"
    as_alice edit job/freed-workers-1 "$free" --subresource status
    for name in freed-workers-{0,1}; do
        assert_stored "job/$name" '.metadata | [.ownerReferences, .annotations]' '[null, {"trainhook.io/child-of": "JobSet"}]'
        assert_guarded "$name"
    done
}

@test "a child cannot be given to a job that has no plan, at once or as an orphan" {
    new_trainjob moved
    give=".metadata.ownerReferences = $(owner_of jobset/early)"
    refused jobset/moved ".metadata.ownerReferences = $(owner_of trainjob/earlier)" "its owner"
    refused job/moved-node-0 "$give" "its owner"
    refused job/moved-node-0 "$give" "its owner" --subresource status
    as_alice edit job/moved-node-0 'del(.metadata.ownerReferences)'
    refused job/moved-node-0 "$give" "its owner"
    refused job/moved-node-0 "$give" "its owner" --subresource status
}

@test "a job that she gives an owner stays under its own plan" {
    as_alice submit job adopted '.spec.suspend = true'
    as_alice edit job/adopted ".metadata.ownerReferences = $(owner_of jobset/early)"
    refused job/adopted "$GROW" maxPods
}

@test "a deleted TrainJob that a finalizer keeps gets no new Job, and no larger one" {
    new_trainjob held '.metadata.finalizers = ["example.com/hold"]'
    alice delete trainjob/held --wait=false
    forget_owners
    run make_jobs_of held '.metadata.name = "held-node-1"'
    assert_refused "its TrainJob is being deleted"
    as_alice edit trainjob/held '.spec.trainer.numNodes = 9'
    run as_controller "$TRAINER" jobset/held ".spec.replicatedJobs[0].template |= ($GROW)"
    assert_refused "its TrainJob is being deleted"
    run as_controller "$JOBSET_CONTROLLER" job/held-node-0 "$GROW"
    assert_refused "its TrainJob is being deleted"
    as_alice edit trainjob/held 'del(.metadata.finalizers)'
    wait_for fails kubectl get job/held-node-0
}

@test "a deleted JobSet that a finalizer keeps gets no Job without the values" {
    as_alice submit jobset lingers '.metadata.finalizers = ["example.com/hold"]'
    alice delete jobset/lingers --wait=false
    strip_values() { as_alice edit jobset/lingers 'del(templates.spec.securityContext)' -o json | jobs_of; }
    run strip_values
    assert_refused "its JobSet is being deleted"
}

# --- Backups ---

RESTORED='del(.status, .spec.selector, (.metadata | .uid, .resourceVersion, .ownerReferences),
    (.. | objects | .["controller-uid", "batch.kubernetes.io/controller-uid"]))'

@test "restored children are refused, and those made again for the restored TrainJob have its values" {
    new_trainjob saved 'overrides([{containers: [{env: variables({LR: "0.1"})}]}])'
    for object in trainjob/saved jobset/saved job/saved-node-0; do
        stored "$object" "$RESTORED" >"$WORK/${object%/*}.json"
    done
    alice delete trainjob/saved jobset/saved job/saved-node-0 --ignore-not-found
    for kind in jobset job; do
        run alice create -f "$WORK/$kind.json"
        assert_refused "has no owner; leave it out of a restore"
        # As release 1 stored it.
        run alice create -f <(query 'del(.metadata.annotations)' <"$WORK/$kind.json")
        assert_refused "was made for a TrainJob, but has no owner"
    done
    alice create -f "$WORK/trainjob.json" -o json | jobset_of "$WORK/torch.json" | jobs_of '.spec.suspend = false'
    assert_policed saved-node-0 2
    assert_json "$(pods_of saved-node-0 'map(.spec.containers[0] | env_values.LR)')" . '["0.1", "0.1"]'
}

@test "a child that is restored without any mark is a job of its own, under the policy" {
    new_trainjob copied
    stored jobset/copied "$RESTORED"' | .metadata = {name: "copy"} |
        del(.spec.replicatedJobs[].template.metadata, templates.metadata)' | alice create -f -
    refused jobset/copy '.spec.replicatedJobs[0].replicas = 9' maxPods
    make_jobs_of copy '.spec.suspend = false'
    assert_policed copy-node-0 2
}

# --- Marks and status ---

@test "a child's marks cannot be removed or changed, and it cannot be given a plan" {
    new_trainjob marked
    forge='annotate("child-of"; "Nothing") | annotate("plan"; {version: 1, policies: []} | tojson)'
    as_alice edit jobset/marked "$forge"
    as_alice edit job/marked-node-0 "$forge"
    as_alice edit job/marked-node-0 "$forge" --subresource status
    assert_stored jobset/marked '[plan, .metadata.annotations["trainhook.io/child-of"]]' '[null, "TrainJob"]'
    assert_stored job/marked-node-0 '[plan, .metadata.annotations["trainhook.io/child-of"]]' '[null, "TrainJob"]'
    refused job/marked-node-0 'del(.spec.template.metadata.annotations["trainhook.io/values"])' "its pod template"
    refused job/marked-node-0 'del(.spec.template.metadata.labels["trainhook.io/managed"])' "its pod template"
}

@test "a job of her own cannot pass for a child, or say that it has its values" {
    run as_alice submit jobset posing 'annotate("child-of"; "TrainJob")'
    assert_refused "has no owner"
    run as_alice submit jobset posing ".metadata.ownerReferences = $(owner_of trainjob/earlier)"
    assert_refused '"alice", who is no controller'
    run as_alice submit jobset posing 'templates |= annotate("values"; "written")'
    assert_refused trainhook.io/values
}

MARKS='{labels: {"trainhook.io/managed": "true"}, annotations: {"trainhook.io/values": "written"}}'

@test "marks that come from her runtime or from a runtimePatches entry do not keep the values out" {
    query '.kind = "TrainingRuntime" | .metadata = {name: "hers"}' <"$WORK/torch.json" | alice create -f -
    as_alice submit trainjob by-runtime '.spec.runtimeRef = {kind: "TrainingRuntime", name: "hers"}'
    as_alice edit trainingruntime/hers ".spec.template.spec.replicatedJobs[0].template.spec.template.metadata = $MARKS" \
        -o json >"$WORK/hers.json"
    stored trainjob/by-runtime | jobset_of "$WORK/hers.json" | jobs_of '.spec.suspend = false'
    assert_policed by-runtime-node-0 2

    entry='def entry($metadata): .spec.runtimePatches = [{manager: "example.com/alice", trainingRuntimeSpec:
        {template: {spec: {replicatedJobs: [{name: "node", template: {spec: {template: {$metadata}}}}]}}}}];'
    run as_alice submit trainjob by-entry "$entry entry($MARKS)"
    assert_refused trainhook.io/values
    as_alice submit trainjob by-entry "$entry entry($MARKS | {labels})" -o json |
        jobset_of "$WORK/torch.json" "templates.metadata = ($MARKS | {labels})" | jobs_of '.spec.suspend = false'
    assert_policed by-entry-node-0 2
}

@test "a write to a job's status cannot remove or change its plan or its overrides" {
    as_alice submit job planned '.spec.suspend = true | overrides([{nodeSelector: {zone: "east"}}])'
    as_alice submit jobset planned
    for object in {job,jobset}/planned; do
        before=$(stored "$object" plan)
        assert_contains "$before" maxPods
        for change in 'del(plan)' 'plan = ({version: 1, policies: []} | tojson)'; do
            as_alice edit "$object" "$change" --subresource status
            assert_stored "$object" plan "$before"
        done
    done
    refused job/planned 'overrides([])' trainhook.io/pod-spec-overrides --subresource status
    refused job/planned "$GROW" maxPods
}

@test "nor can it remove a label that a rule requires" {
    use_policy '{rules: {requiredLabels: [team]}}'
    as_alice submit job labelled '.spec.suspend = true | .metadata.labels.team = "speech"'
    refused job/labelled 'del(.metadata.labels.team)' requiredLabels --subresource status
    restart_trainhook --policies "$WORK/platform.yaml"
}

@test "the Job controller's writes to a status are not sent to trainhook" {
    before=$(status_reviews)
    as_alice submit job quiet
    new_trainjob quiet
    resume quiet-node-0
    wait_for assert_stored job/quiet .status.active 3
    wait_for assert_stored job/quiet-node-0 .status.active 2
    kubectl get pods -l 'job-name in (quiet, quiet-node-0)' -o json | jq '.items[].status.phase = "Succeeded"' |
        kubectl replace --subresource status -f -
    kubectl wait --for condition=Complete job/quiet job/quiet-node-0
    assert_equal "$(status_reviews)" "$before"
    as_alice edit job/quiet 'del(plan)' --subresource status
    (($(status_reviews) > before))
}

# --- Jobs from before ---

@test "children of a job from before the install stay hers to edit, and get Pods" {
    as_alice edit jobset/earlier '.spec.replicatedJobs[0].replicas = 2'
    as_alice edit job/early-workers-1 'del(.metadata.ownerReferences)'
    for name in early-workers-{0,1} earlier-node-0; do
        as_alice edit "job/$name" '.spec += {completions: 5, parallelism: 5, suspend: false} | .spec.template.spec.nodeSelector.pool = "any"'
        wait_for has_values "$name" '[range(5) | [null, null, "any"]]'
    done
}

@test "release 1: a TrainJob's Pods get the values that its Jobs lack" {
    for name in old-kept-{node,evaluator}-0; do
        assert_stored "job/$name" '.spec.template.spec.securityContext' '{}'
        resume "$name"
        assert_policed "$name" 1
    done
}

@test "release 1: its children cannot be grown, moved, marked or given away" {
    refused jobset/old-grown '.spec.replicatedJobs[0].replicas = 9' "its counts"
    assert_guarded old-grown-evaluator-0
    refused job/old-grown-evaluator-0 ".spec.template.metadata *= $MARKS" "its pod template"
    refused job/old-grown-evaluator-0 ".metadata.ownerReferences = $(owner_of jobset/early)" "its owner" --subresource status
}

@test "release 1: once its JobSet is orphaned, Pods are refused and nothing grows" {
    orphan trainjob/old-orphan
    as_alice edit jobset/old-orphan 'del(.metadata.annotations)'
    refused jobset/old-orphan '.spec.replicatedJobs[0].replicas = 9' "its counts"
    assert_guarded old-orphan-evaluator-0
    assert_no_bare_pod old-orphan-evaluator-0
    assert_contains "$(pod_refusals old-orphan-evaluator-0)" '"old-orphan" has lost its TrainJob'
}

@test "release 1: the same holds once its Job is orphaned" {
    orphan jobset/old-loose
    assert_guarded old-loose-evaluator-0
    assert_no_bare_pod old-loose-evaluator-0
    assert_contains "$(pod_refusals old-loose-evaluator-0)" '"old-loose-evaluator-0" has lost its'
}

@test "release 1: and once she has freed its Job through the status, and deleted the rest" {
    as_alice edit job/old-disowned-evaluator-0 'del(.metadata | .ownerReferences, .annotations)' --subresource status
    alice delete trainjob/old-disowned jobset/old-disowned --ignore-not-found
    assert_guarded old-disowned-evaluator-0
    assert_no_bare_pod old-disowned-evaluator-0
}

@test "release 1: marks that a resume lays over its Job do not keep the values out" {
    as_controller "$JOBSET_CONTROLLER" job/old-forged-evaluator-0 ".spec.suspend = false | .spec.template.metadata *= $MARKS"
    assert_policed old-forged-evaluator-0 1
}

@test "release 1: a Job that a queue has placed yields no Pod without the values once orphaned" {
    as_controller "$JOBSET_CONTROLLER" job/old-resumed-evaluator-0 '.spec.template.spec.nodeSelector.flavor = "spot"'
    assert_stored job/old-resumed-evaluator-0 '.spec.template | [.spec.nodeSelector.flavor, .metadata.labels["trainhook.io/managed"]]' '["spot", null]'
    orphan trainjob/old-resumed
    assert_no_bare_pod old-resumed-evaluator-0
}

@test "release 1: a Job cannot get a second owner, to go to when the first goes" {
    as_alice submit jobset heir
    run as_alice edit job/old-shared-evaluator-0 ".metadata.ownerReferences += ($(owner_of jobset/heir) | map(del(.controller)))"
    assert_refused "its owner"
    orphan jobset/old-shared
    assert_no_bare_pod old-shared-evaluator-0
}
