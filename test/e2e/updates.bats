#!/usr/bin/env bats
# The life of a job after its creation: the pinned plan, and updates that must pass.
# shellcheck disable=SC2016

load lib
load jobs

KINDS=(pytorchjob jobset job)

# Touches every way of merging, and values that the API server defaults or respells.
RICH='.metadata.labels = {team: "vision"} | claims([claim("scratch")]) |
    annotate("mounts"; "secret/keys:/keys:ro, datasets:/data") | annotate("pip-packages"; "numpy") |
    overrides([{
        nodeSelector: {pool: "a100"}, serviceAccountName: "default",
        tolerations: [{key: "spot", operator: "Exists"}],
        initContainers: [{name: "first", image: "example.com/first", position: "First",
                          resources: {limits: {cpu: 0.5, memory: "1024Mi"}}}],
        containers: [{env: [{name: "POD", valueFrom: {fieldRef: {fieldPath: "metadata.name"}}},
                            {name: "EMPTY", value: ""}]}]}])'

use_edition() {
    use_policies <<EOF
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - volumes: [{name: config-$1, configMap: {name: config}}]
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms: [{matchExpressions: [{key: edition, operator: In, values: [$1]}]}]
    containers: [{volumeMounts: [{name: config-$1, mountPath: /config, readOnly: false}]}]
  enforced:
  - initContainers:
    - {name: agent, image: "example.com/agent:$1", restartPolicy: Always}
    containers: [{env: [{name: EDITION, value: $1}]}]
EOF
}

setup_file() {
    start_cluster training-operator jobset
    start_controller_manager
    start_trainhook
    register_webhooks
}

setup() {
    use_new_namespace
    use_edition first
}

# assert_keeps_spec OBJECT COMMAND...
assert_keeps_spec() {
    local before
    before=$(stored "$1" '[.spec, plan]')
    "${@:2}"
    assert_stored "$1" '[.spec, plan]' "$before"
}

# assert_reapplies CREATE AGAIN KIND...: the first two are kubectl commands, for the same manifest.
assert_reapplies() {
    local kind create again
    read -ra create <<<"$1"
    read -ra again <<<"$2"
    for kind in "${@:3}"; do
        job "$kind" "a-$kind" "$RICH" >"$WORK/$kind.json"
        kubectl "${create[@]}" -f "$WORK/$kind.json"
        assert_stored "$kind/a-$kind" '[templates.spec.containers[0] | env_values.EDITION] | unique' '["first"]'
        assert_keeps_spec "$kind/a-$kind" kubectl "${again[@]}" -f "$WORK/$kind.json"
    done
    use_edition second
    for kind in "${@:3}"; do
        assert_keeps_spec "$kind/a-$kind" kubectl "${again[@]}" -f "$WORK/$kind.json"
    done
}

@test "applying the manifest again leaves the spec alone, also after a policy change" {
    assert_reapplies apply apply "${KINDS[@]}"
}

@test "so does a server-side apply" {
    assert_reapplies "apply --server-side" "apply --server-side" "${KINDS[@]}"
}

@test "a Job whose manifest spells out the server's defaults can be applied again" {
    use_policy '{defaults: [{terminationGracePeriodSeconds: 120, schedulerName: gangs}],
        enforced: [{containers: [{imagePullPolicy: Always}]}]}'
    job job plain 'templates.spec |= (.terminationGracePeriodSeconds = 30 |
        .schedulerName = "default-scheduler" |
        .containers[0] += {image: "train:1", imagePullPolicy: "IfNotPresent"})' >"$WORK/job.json"
    for side in --server-side=false --server-side=true; do
        kubectl apply "$side" -f "$WORK/job.json"
        assert_stored job/plain 'templates.spec | [.terminationGracePeriodSeconds, .schedulerName,
            .containers[0].imagePullPolicy]' '[120, "gangs", "Always"]'
        assert_keeps_spec job/plain kubectl apply "$side" -f "$WORK/job.json"
        kubectl delete job/plain
    done
}

@test "an overridden path with a trailing slash, or variable that is listed twice, can be applied again" {
    use_policy '{}'
    for kind in "${KINDS[@]}"; do
        job "$kind" slash 'annotate("mounts"; "datasets:/data:ro") | templates.spec |=
            (.volumes = [{name: "scratch", emptyDir: {}}] |
             .containers[0].volumeMounts = [{name: "scratch", mountPath: "/data/"}])' >"$WORK/job.json"
        for side in --server-side=false --server-side=true; do
            kubectl apply "$side" -f "$WORK/job.json"
            assert_keeps_spec "$kind/slash" kubectl apply "$side" -f "$WORK/job.json"
            kubectl delete "$kind/slash"
        done
    done
    job job twice 'overrides([{containers: [{env: variables({A: "c"})}]}]) |
        templates.spec.containers[0].env = [{name: "A", value: ("a", "b")}]' >"$WORK/job.json"
    kubectl apply -f "$WORK/job.json"
    assert_keeps_spec job/twice kubectl apply -f "$WORK/job.json"
}

@test "replacing it with the manifest leaves the spec alone too" {
    assert_reapplies create replace pytorchjob jobset
}

@test "applying again keeps the order of an added first init container, and of a variable that another needs" {
    ordered='templates.spec.containers[0].env = variables({BEFORE: "1", OUTPUT: "$(BASE)/out", AFTER: "2"}) |
        overrides([{initContainers: [{name: "first", image: "example.com/first", position: "First"}],
                    containers: [{env: variables({BASE: "/data"})}]}])'
    for kind in job jobset; do
        for side in false true; do
            job "$kind" "$kind-$side" "$ordered" >"$WORK/ordered.json"
            for _ in 1 2 3; do
                kubectl apply --server-side="$side" -f "$WORK/ordered.json"
                assert_stored "$kind/$kind-$side" 'templates.spec | [.initContainers, .containers[0].env | map(.name)]' \
                    '[["first", "download", "agent"], ["BEFORE", "BASE", "OUTPUT", "AFTER", "EDITION"]]'
            done
        done
    done
}

@test "suspend, resume, relabel and delete work after a policy change" {
    for kind in "${KINDS[@]}"; do submit "$kind" "a-$kind" "$RICH"; done
    use_edition second
    for kind in "${KINDS[@]}"; do
        object=$kind/a-$kind
        before=$(stored "$object" '[templates, plan]')
        edit "$object" 'suspended = true'
        edit "$object" 'suspended = false'
        kubectl label "$object" team=speech --overwrite
        assert_stored "$object" '[templates, plan]' "$before"
        kubectl delete "$object" --cascade=foreground --timeout 60s
    done
    wait_for has_count pods 0
}

@test "one update that flips suspend and edits the placement passes unpatched, in both directions" {
    for kind in "${KINDS[@]}"; do
        object=$kind/a-$kind
        submit "$kind" "a-$kind" "$RICH | suspended = true"
        queued=$(stored "$object" .spec)
        admit='suspended = false | templates.spec |= (.nodeSelector.flavor = "spot" |
            .tolerations += [{key: "flavor", operator: "Exists"}] |
            .schedulingGates = [{name: "example.com/topology"}])'
        admitted=$(stored "$object" "$admit | .spec")
        # A Job's template is frozen once it has started, so its way back is shown by the review.
        if [[ $kind == job ]]; then
            output=$(stored "$object" | review_of | query '.request |=
                (.operation = "UPDATE" | .oldObject = (.object | '"$admit"'))' | post_review mutate)
            assert_json "$output" '.response | [.allowed, .patch]' '[true, null]'
        fi
        edit "$object" "$admit"
        assert_stored "$object" .spec "$admitted"
        [[ $kind != job ]] || continue
        edit "$object" ".spec = $queued"
        assert_stored "$object" .spec "$queued"
    done
}

@test "suspending and finalizers need no API server" {
    submit pytorchjob offline "$RICH"
    ALONE=1 restart_trainhook
    edit pytorchjob/offline 'suspended = true | .metadata.finalizers = ["example.com/hold"]'
    edit pytorchjob/offline 'suspended = false | del(.metadata.finalizers)'
}

@test "a stored job, cleaned and renamed, can be created again and has the same templates" {
    clean='del(.status, .spec.selector) | .metadata |= {name: (.name + "-copy"), annotations, labels} |
        (.metadata.labels, templates.metadata.labels) |=
            with_entries(select(.key | test("controller-uid|job-name") | not))'
    for kind in "${KINDS[@]}"; do
        object=$kind/a-$kind
        submit "$kind" "a-$kind" "$RICH"
        stored "$object" "$clean" | kubectl create -f -
        assert_stored "$object-copy" "$clean | [templates]" "$(stored "$object" "$clean | [templates]")"
    done
}

@test "a hand-written plan has no effect, on CREATE or on UPDATE" {
    submit pytorchjob honest
    use_edition second
    submit pytorchjob other
    forged=$(stored pytorchjob/other plan)
    use_edition first

    for plan in "$forged" '"{}"' '"not a plan"'; do
        output=$(submit pytorchjob forged "plan = $plan" --dry-run=server -o json | query '[.spec, plan]')
        assert_equal "$output" "$(submit pytorchjob forged . --dry-run=server -o json | query '[.spec, plan]')"
        assert_keeps_spec pytorchjob/honest edit pytorchjob/honest "plan = $plan"
    done
    assert_keeps_spec pytorchjob/honest kubectl annotate pytorchjob/honest trainhook.io/plan-
}

@test "changing, adding or removing an input annotation is refused" {
    submit pytorchjob fixed 'overrides([{nodeSelector: {pool: "a100"}}])'
    run edit pytorchjob/fixed 'overrides([{nodeSelector: {pool: "h100"}}])'
    assert_refused trainhook.io/pod-spec-overrides "submit it again"
    run kubectl annotate pytorchjob/fixed trainhook.io/pod-spec-overrides-
    assert_refused trainhook.io/pod-spec-overrides "submit it again"
    run kubectl annotate pytorchjob/fixed trainhook.io/mounts=datasets:/data
    assert_refused trainhook.io/mounts "submit it again"
}

@test "a Job that is not Indexed cannot leave trainhook by dropping its annotations" {
    submit job plain 'del(.spec.completionMode) | annotate("rank-env"; "none")'
    run edit job/plain 'del(.metadata.annotations)'
    assert_refused trainhook.io/rank-env
}

@test "anyone who may can relabel, suspend and delete a JobSet's Job" {
    submit jobset parent
    run_jobset parent
    assert_keeps_spec job/parent-workers-0 kubectl label job/parent-workers-0 team=speech
    edit job/parent-workers-0 'suspended = true'
    kubectl delete job/parent-workers-0 --cascade=foreground --timeout 60s
}

@test "an Indexed Job that grows gives its new Pods the new count, and claims" {
    submit job elastic 'claims([claim("own")])'
    wait_for has_count pods 3
    edit job/elastic '.spec += {completions: 4, parallelism: 4}'
    wait_for has_count pods 4
    assert_stored pods '.items[3] | [place("download"), claim_at("/own")]' '[["job", "3", "4"], "own-elastic-3"]'
}

@test "an update is held to the pinned enforced value, not to today's" {
    submit pytorchjob pinned
    use_edition second
    run edit pytorchjob/pinned 'roles.Worker.template.spec.containers[0].env = variables({EDITION: "second"})'
    assert_refused EDITION '"second"' '"first"'
    assert_keeps_spec pytorchjob/pinned edit pytorchjob/pinned 'del(templates.spec.containers[0].env)'
}

@test "a job that is being deleted is never changed or refused" {
    submit pytorchjob leaving '.metadata.finalizers = ["example.com/hold"]'
    kubectl delete pytorchjob/leaving --wait=false
    edit pytorchjob/leaving 'templates.spec.containers[0].env = variables({EDITION: "mine"})'
    assert_stored pytorchjob/leaving '[templates.spec.containers[0] | env_values.EDITION]' '["mine", "mine"]'
    edit pytorchjob/leaving 'del(.metadata.finalizers)'
    has_count pytorchjobs 0
}

@test "a job older than trainhook is edited and deleted as before, and cannot be given a plan" {
    submit pytorchjob donor
    unregister_webhooks
    for kind in "${KINDS[@]}"; do
        submit "$kind" "a-$kind" 'annotate("unknown"; "x") |
            templates.spec.containers[0].env = variables({EDITION: "mine"})'
    done
    register_webhooks
    for kind in "${KINDS[@]}"; do
        object=$kind/a-$kind
        assert_keeps_spec "$object" kubectl label "$object" team=speech
        assert_keeps_spec "$object" edit "$object" "plan = $(stored pytorchjob/donor plan)"
        edit "$object" 'suspended = true | overrides([{nodeSelector: {pool: "a100"}}])'
        assert_stored "$object" '[plan, templates.spec.nodeSelector] | unique' '[null]'
    done
    kubectl scale pytorchjob/a-pytorchjob --replicas 500
    kubectl delete pytorchjob/a-pytorchjob jobset/a-jobset job/a-job --cascade=foreground --timeout 60s
}
