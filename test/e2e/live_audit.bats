#!/usr/bin/env bats
# `kubectl trainhook audit`. test/slow/large_cluster.bats has it read 2,000 jobs.
# shellcheck disable=SC2016,SC2154 # `run` sets stderr and stderr_lines

load lib
load jobs
load live

# audit STATUS [FLAG...]: leaves its JSON in $output.
audit() { run "-$1" --separate-stderr kubectl trainhook audit -o json "${@:2}"; }

# candidate SPEC: the path of a file with one ClusterTrainingPolicy, `next`.
candidate() { policy ctp next "$1" >"$WORK/next.yaml" && echo "$WORK/next.yaml"; }

# assert_verdicts EXPECTED: by KIND/NAME, "VERDICT PLAN".
assert_verdicts() {
    assert_json "$output" '.jobs | map({key: "\(.kind)/\(.name)", value: "\(.verdict) \(.plan)"}) | from_entries' "$1"
}

@test "a new rule's violators are found in every kind, with totals, and no child is a job" {
    submit pytorchjob small
    submit xgboostjob large
    submit jobset large
    submit trainjob large '.spec.trainer.numNodes = 4'
    submit job small
    submit job ordinary 'del(.spec.completionMode)'
    run_jobset large
    submit trainjob started
    run_trainjob started
    versions=$(kubectl get pytorchjobs,xgboostjobs,jobsets,trainjobs -o 'jsonpath={.items[*].metadata.resourceVersion}')

    audit 0
    assert_json "$output" '[(.jobs | length), .totals, .skipped]' '[6, [], []]'
    audit 1 --policies "$(candidate '{rules: {maxPods: 3}}')"
    assert_verdicts '{"PyTorchJob/small": "allowed outdated", "Job/small": "allowed outdated", "TrainJob/started": "allowed outdated",
        "XGBoostJob/large": "refused outdated", "JobSet/large": "refused outdated", "TrainJob/large": "refused outdated"}'
    assert_json "$output" .totals '[{policy: "ClusterTrainingPolicy next", rule: "maxPods", refused: 3, warned: 0}]'
    audit 0 --policies "$(candidate '{rules: {maxPods: 3}, onViolation: Warn}')"
    assert_json "$output" .totals '[{policy: "ClusterTrainingPolicy next", rule: "maxPods", refused: 0, warned: 3}]'
    assert_equal "$(kubectl get pytorchjobs,xgboostjobs,jobsets,trainjobs -o 'jsonpath={.items[*].metadata.resourceVersion}')" "$versions"
}

@test "what an old policy put in is not held against the author, but their own value is" {
    local kind values='{nodeSelector: {pool: OLD}, volumes: [{name: drivers, hostPath: {path: /OLD}}],
        initContainers: [{name: agent-OLD, image: "OLD.example.com/agent:1"}], containers: [{env: [{name: NET, value: OLD}]}]}'
    put_in_force ctp platform "{defaults: [${values//OLD/old}, {job: {labels: {queue: old}}}]}"
    for kind in pytorchjob jobset trainjob; do
        submit "$kind" innocent
        submit "$kind" guilty 'overrides([{containers: [{env: variables({NET: "mine"})}]}])'
    done
    submit job guilty 'templates.spec.nodeSelector = {pool: "mine"}'

    audit 1 --policies "$(candidate '{
        enforced: [{nodeSelector: {pool: new}, containers: [{env: [{name: NET, value: new}]}]},
                   {job: {labels: {queue: new}}}],
        rules: {forbiddenVolumeTypes: [hostPath], allowedImages: ["example.com/*", "registry.example.com/*"]}}')"
    assert_json "$output" '.jobs | map([.name, .verdict]) | unique' '[["guilty", "refused"], ["innocent", "allowed"]]'
    assert_json "$output" '[.jobs[].findings[].message] | all(contains("mine"))' true
}

@test "the author's node terms are kept, though one of them is just what a policy demands" {
    local terms='nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: TERMS}}'
    local pool='{matchExpressions: [{key: "pool", operator: "Exists"}]}'
    put_in_force ctp platform "{enforced: [{affinity: {${terms/TERMS/[$pool]}}}]}"
    submit job plain
    submit job placed "templates.spec.affinity = {${terms/TERMS/[$pool, ${pool/pool/zone}]}}"
    audit 1 --policies "$(candidate '{rules: {constraints: [{path: affinity, forbidden: true}]}}')"
    assert_verdicts '{"Job/plain": "allowed outdated", "Job/placed": "refused outdated"}'
}

@test "a plan is current until its policies change, and a job that was not seen has none" {
    put_in_force ctp platform '{defaults: [{containers: [{env: [{name: RUN, value: "$(job.name)"}]}]}]}'
    submit job before
    put_in_force ctp other '{match: {kinds: [TFJob]}, rules: {maxPods: 1}}'
    audit 0
    assert_verdicts '{"Job/before": "allowed current"}'

    put_in_force tp team '{rules: {requiredLabels: [team]}, onViolation: Warn}'
    submit job after
    unseen submit job unseen
    unseen submit job garbled 'annotate("plan"; "{")'
    audit 0
    assert_verdicts '{"Job/before": "warned outdated", "Job/after": "warned current",
        "Job/unseen": "warned none", "Job/garbled": "warned unreadable"}'

    run -0 kubectl trainhook audit
    assert_contains "$(squeezed "$output")" "JOB VERDICT PLAN FINDING" "Job/before warned outdated metadata.labels" \
        "POLICY RULE REFUSED WARNED" "TrainingPolicy $NAMESPACE/team requiredLabels 0 4" \
        "4 jobs: 0 would be refused, 4 would be warned, 1 with an outdated plan, 1 with no plan, 1 with an unreadable plan"
}

@test "the same policies from files make no plan outdated" {
    kubectl apply -f examples/policies
    kubectl wait --for=condition=Ready ctp --all
    kubectl create -f examples/jobs -f examples/trainjobs/overrides.yaml -f examples/trainjobs/shared-dataset.yaml
    audit 0 --policies examples/policies
    assert_json "$output" '.jobs | [length > 8, (map([.verdict, .plan]) | unique)]' '[true, [["allowed", "current"]]]'
}

@test "--now shows whom the end of an exception would refuse" {
    local file
    submit job large
    file=$(candidate '{rules: {maxPods: 1},
        exceptions: [{match: {namespaces: [team-*]}, waive: [maxPods], reason: deadline, expires: "2999-01-01T00:00:00Z"}]}')
    audit 0 --policies "$file"
    audit 1 --policies "$file" --now 2999-01-02T00:00:00Z
}

@test "-A reads every namespace, with its labels and its own policies" {
    submit job here
    create_namespace strict tier=strict
    submit job there . -n strict
    put_in_force ctp strict '{match: {namespaceSelector: {matchLabels: {tier: strict}}}, rules: {maxPods: 1}}'
    put_in_force tp team '{rules: {requiredLabels: [team]}}'
    audit 1 -A
    assert_json "$output" '[.jobs[] | select(.verdict == "refused") | [.namespace, .findings[].rule]]' \
        "[[\"strict\", \"maxPods\"], [\"$NAMESPACE\", \"requiredLabels\"]]"
    audit 1 -n strict
    assert_verdicts '{"Job/there": "refused outdated"}'
    run -1 kubectl trainhook audit -A
    assert_contains "$(squeezed "$output")" "NAMESPACE JOB VERDICT" "strict Job/there refused"
}

@test "a kind that the user may not list is named and skipped, and a job is not judged without its runtime" {
    submit pytorchjob hidden
    submit job seen
    submit trainjob seen
    let_alice list jobs.batch,trainjobs
    run -1 --separate-stderr as_alice kubectl trainhook audit -o json --policies "$(candidate '{rules: {maxPods: 1}}')"
    assert_equal "${#stderr_lines[@]}" 1
    assert_contains "$stderr" "warning: skipped " pytorchjobs.kubeflow.org jobsets.jobset.x-k8s.io "which you may not list"
    assert_verdicts '{"Job/seen": "refused outdated", "TrainJob/seen": "unknown unknown"}'
    assert_json "$output" '[(.skipped | index("pytorchjobs.kubeflow.org") != null), .totals[].refused]' '[true, 1]'
    assert_contains "$output" clustertrainingruntimes
}

@test "a stored policy that is bad is named and left out; a bad file ends the audit" {
    submit job any
    policy tp bad '{rules: {maxPod: 1}}' >"$WORK/bad.yaml"
    unseen kubectl create -f "$WORK/bad.yaml"
    audit 0
    assert_contains "$stderr" "warning: left out TrainingPolicy $NAMESPACE/bad: spec.rules.maxPod"
    audit 1 --policies "$WORK/bad.yaml"
    assert_equal "$output" ""
}

@test "a slow read shows progress on a terminal only, and leaves none behind" {
    mkdir "$WORK/slow"
    printf '#!/bin/sh\ncase "$*" in *jobs.v1.batch*) sleep 2 ;; esac\nexec %s "$@"\n' "$(command -v kubectl)" >"$WORK/slow/kubectl"
    chmod +x "$WORK/slow/kubectl"
    PATH=$WORK/slow:$PATH run -0 script -qec "trainhook audit" /dev/null </dev/null
    assert_contains "$output" $'\r\e[Kreading jobs.v1.batch, 1 s' $'\r\e[K0 jobs: 0 would be refused'
    PATH=$WORK/slow:$PATH run -0 trainhook audit
    assert_equal "$output" "0 jobs: 0 would be refused"
}

# Last, since it takes the kinds away.
@test "a kind whose CRD is not installed is passed over without a word" {
    kubectl delete crd tfjobs.kubeflow.org paddlejobs.kubeflow.org
    submit job any
    audit 0
    assert_equal "$stderr" ""
    assert_json "$output" '[(.jobs | length), .skipped]' '[1, []]'
}
