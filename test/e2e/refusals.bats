#!/usr/bin/env bats
# Rules and built-in checks, as kubectl shows them: at submit, on updates and on /scale.
# shellcheck disable=SC2016

load lib
load jobs

setup_file() {
    start_cluster training-operator jobset
    start_trainhook
    register_webhooks
}

setup() { use_new_namespace; }

@test "a job with five faults gets all five, one a line" {
    use_policy '{enforced: [{nodeSelector: {pool: a100}}], rules: {maxPods: 2,
        allowedImages: ["example.com/*"], requiredLabels: [cost-center], forbiddenVolumeTypes: [hostPath]}}'
    run submit job faulty '.spec.template.spec |= (.nodeSelector.pool = "h100" |
        .containers[0].image = "elsewhere.io/train" | .volumes = [{name: "root", hostPath: {path: "/mnt"}}])'
    faults=(h100 elsewhere.io/train cost-center hostPath maxPods)
    assert_refused "${faults[@]}"
    assert_equal "$(for fault in "${faults[@]}"; do grep -nF "$fault" <<<"$output" | cut -d: -f1; done |
        sort -u | wc -l)" 5
}

@test "a long refusal is cut, and says how many faults it left out" {
    use_policy '{rules: {allowedImages: ["example.com/*"]}}'
    run submit job many '.spec.template.spec.containers +=
        [range(300) | {name: "extra-\(.)", image: "elsewhere.io/train"}]'
    assert_refused elsewhere.io/train
    shown=$(grep -c elsewhere.io/train <<<"$output")
    ((shown < 300))
    assert_contains "${lines[-1]}" "$((300 - shown)) more"
}

@test "a refusal names a Secret's key, and never shows its value" {
    kubectl create secret generic keys --from-literal token=hunter2
    use_policy '{enforced: [{containers: [{env: [{name: TOKEN, value: public}]}]}]}'
    run submit job secret '.spec.template.spec.containers[0].env =
        [{name: "TOKEN", valueFrom: {secretKeyRef: {name: "keys", key: "token"}}}]'
    assert_refused TOKEN public
    assert_lacks "$output" hunter2 "$(printf hunter2 | base64)"
}

@test "under onViolation: Warn kubectl shows each warning once, and the job's value stays" {
    use_policy '{onViolation: Warn, enforced: [{nodeSelector: {pool: a100, zone: east}}], rules: {maxPods: 2}}'
    run -0 --separate-stderr submit job warned '.spec.template.spec.nodeSelector.pool = "h100"'
    # shellcheck disable=SC2154
    warnings=$(grep '^Warning: ' <<<"$stderr")
    assert_equal "$(grep -c 'h100.*platform.*a100' <<<"$warnings")" 1
    assert_equal "$(grep -c maxPods <<<"$warnings")" 1
    assert_stored job/warned .spec.template.spec.nodeSelector '{pool: "h100", zone: "east"}'
}

@test "a policy with every field gives its values to the jobs of the namespaces that it selects" {
    restart_trainhook --policies test/e2e/data/every-policy-field.yaml
    fitting='.metadata.labels = {profile: "nccl", "cost-center": "42"} | del(templates.spec.initContainers) |
        templates.spec.containers[0] += {image: "registry.example.com/train", resources: {limits: {memory: "1Gi"}}}'
    given='roles.Worker.template.spec.containers[0] | [env_values.NCCL_SOCKET_IFNAME, .volumeMounts[0].mountPath]'
    submit pytorchjob before "$fitting"
    assert_stored pytorchjob/before "$given" '[null, null]'
    kubectl label namespace "$NAMESPACE" tier=gpu
    submit pytorchjob after "$fitting"
    assert_stored pytorchjob/after "$given" '["eth1", "/scratch"]'
}

@test "a job that breaks nothing draws no warning" {
    restart_trainhook --policies examples/policies
    kubectl create --warnings-as-errors -f examples/jobs/pytorch.yaml
}

@test "an elastic job is warned that its ranks are only ordinals" {
    restart_trainhook
    run -0 submit pytorchjob elastic 'del(roles.Master) | .spec.elasticPolicy = {minReplicas: 1, maxReplicas: 4}'
    assert_contains "$output" Warning: ordinal
}

@test "kubectl scale past maxPods is refused, by the job's own plan" {
    use_policy '{rules: {maxPods: 4}}'
    for kind in pytorchjob jaxjob paddlejob; do submit "$kind" scaled; done
    use_policy '{rules: {maxPods: 100}}'
    kubectl scale pytorchjob/scaled --replicas 3
    run kubectl scale pytorchjob/scaled --replicas 4
    assert_refused maxPods
    run edit pytorchjob/scaled 'roles.Worker.replicas = 4'
    assert_refused maxPods
    assert_stored pytorchjob/scaled roles.Worker.replicas 3
    for kind in jaxjob paddlejob; do
        kubectl scale "$kind/scaled" --replicas 4
        run kubectl scale "$kind/scaled" --replicas 5
        assert_refused maxPods
    done
}

@test "a job with no Workers cannot be scaled up, nor leave its rules by way of an empty role" {
    use_policy '{rules: {maxPods: 4, requiredLabels: [cost-center]}}'
    submit pytorchjob alone 'del(roles.Worker) | .metadata.labels = {"cost-center": "42"}'
    run kubectl scale pytorchjob/alone --replicas 100
    assert_refused "Worker.template: is required"
    unregister_webhooks
    edit pytorchjob/alone 'roles.Worker = {replicas: 0}'
    register_webhooks
    run kubectl label pytorchjob/alone cost-center-
    assert_refused cost-center
    edit pytorchjob/alone 'suspended = true'
}

@test "scaling counts against maxResources and maxTotalStorage too" {
    use_policy '{rules: {maxResources: {cpu: 2}, maxTotalStorage: 5Gi}}'
    submit jaxjob cpu 'templates.spec.containers[0].resources.limits.cpu = "500m"'
    kubectl scale jaxjob/cpu --replicas 4
    run kubectl scale jaxjob/cpu --replicas 5
    assert_refused maxResources
    submit jaxjob disk 'claims([claim("data")])'
    kubectl scale jaxjob/disk --replicas 5
    run kubectl scale jaxjob/disk --replicas 6
    assert_refused maxTotalStorage
}

@test "removing a required label is refused; changing it, or removing another, is not" {
    use_policy '{rules: {requiredLabels: [cost-center]}}'
    for kind in pytorchjob jobset job; do
        submit "$kind" labelled '.metadata.labels = {"cost-center": "42", team: "vision"}'
        kubectl label --overwrite "$kind/labelled" team- cost-center=43
        run kubectl label "$kind/labelled" cost-center-
        assert_refused cost-center
    done
}

@test "a job cannot leave its plan by dropping the label that a policy matched" {
    use_policy '{match: {selector: {matchLabels: {profile: small}}}, rules: {maxPods: 3}}'
    submit pytorchjob small '.metadata.labels = {profile: "small"}'
    run edit pytorchjob/small 'del(.metadata.labels.profile) | roles.Worker.replicas = 9'
    assert_refused maxPods
}

@test "a job that is over a limit can be suspended, scaled down and deleted, but not scaled up" {
    use_policy '{rules: {maxPods: 4}}'
    submit pytorchjob over
    unregister_webhooks
    kubectl scale pytorchjob/over --replicas 10
    register_webhooks
    edit pytorchjob/over 'suspended = true'
    run kubectl scale pytorchjob/over --replicas 11
    assert_refused maxPods
    run edit pytorchjob/over 'roles.Worker.replicas = 11'
    assert_refused maxPods
    kubectl scale pytorchjob/over --replicas 8
    edit pytorchjob/over 'roles.Worker.replicas = 6'
    kubectl delete pytorchjob/over
}

name_of_length() { printf "%$1s" | tr ' ' n; }

@test "the longest derived name passes at its limit and fails one past it, also from index 9 to 10" {
    restart_trainhook
    # NAME-worker-9 is a DNS label of 63 characters.
    submit pytorchjob "$(name_of_length 54)" 'roles.Worker.replicas = 10'
    run submit pytorchjob "$(name_of_length 55)" 'roles.Worker.replicas = 10'
    assert_refused 54
    run submit pytorchjob "$(name_of_length 54)" 'roles.Worker.replicas = 11' --dry-run=server
    assert_refused 53
    run kubectl scale "pytorchjob/$(name_of_length 54)" --replicas 11
    assert_refused 53
    submit pytorchjob "$(name_of_length 53)" 'roles.Worker.replicas = 11'
}

@test "a mount with no volume, and two volumes at one path, are refused in every kind" {
    restart_trainhook
    for kind in pytorchjob mpijob jobset job; do
        run submit "$kind" dangling 'templates.spec |= (.volumes = [{name: "data", emptyDir: {}}] |
            .containers[0].volumeMounts = [{name: "dada", mountPath: "/mnt"}])'
        assert_refused "denied the request" dada data
        run submit "$kind" twice 'templates.spec |= (.volumes = [{name: ("a", "b"), emptyDir: {}}] |
            .containers[0].volumeMounts = [{name: "a", mountPath: "/mnt"}, {name: "b", mountPath: "/mnt/"}])'
        assert_refused "denied the request" /mnt
    done
}
