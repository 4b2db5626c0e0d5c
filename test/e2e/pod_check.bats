#!/usr/bin/env bats
# Whether an admitted job can start: the table of clashes, the dry run of its Pods, its CRD, CronJobs.
# shellcheck disable=SC2016

load lib
load jobs
load deployed

HALF_A_GPU='{containers: [{resources: {limits: {"nvidia.com/gpu": "0.5"}}}]}'
ACCOUNT=system:serviceaccount:trainhook-system:trainhook

setup_file() {
    start_cluster
    restart_apiserver --feature-gates HostnameOverride=true,ContainerRestartRules=true
    install_crds training-operator jobset trainer
    kubectl create -f examples/trainjobs/runtimes.yaml
    start_trainhook
    register_webhooks
}

setup() { use_new_namespace; }

# examples FILTER: of each in clashes.jq.
examples() { jq -cn -L test/e2e "include \"clashes\"; examples | $1"; }

as_list() { jq -s '{apiVersion: "v1", kind: "List", items: .}'; }

# offline LIST MODE COMMAND: for every example, under a policy that has its entry in that list.
offline() {
    examples "example_policy(\"$1\"; \"$2\")" | as_list >"$WORK/clashing.json"
    examples example_job | as_list | trainhook "$3" -f - --policies "$WORK/clashing.json" -o json
}

# assert_each_has_its_reason FILTER: FILTER gives texts, of an explanation on standard input.
assert_each_has_its_reason() {
    assert_equal "$(jq -sc --slurpfile examples <(examples .) '[., $examples] | transpose[] |
        .[1] as $example | select(any(.[0] | '"$1"'; contains($example.reason)) | not) | $example')" ""
}

skipped() { metric_of "trainhook_checks_skipped_total{check=\"$1\"}"; }

@test "the API server rejects the Pod of each clash, and takes it once the default has given way" {
    run kubectl create --dry-run=server -o name -f <(examples '.entry as $entry | .name as $name |
        own_template | laid_over($entry) | pod($name)')
    assert_equal "$(grep '^pod/' <<<"$output")" "$(examples 'select(.late) | "pod/\(.name)"' | jq -r .)"
    offline defaults Deny render 2>"$WORK/warnings" | jq -c -L test/e2e 'include "clashes";
        .metadata.name as $name | .spec.pytorchReplicaSpecs.Worker.template | pod($name)' >"$WORK/pods.json"
    assert_equal "$(<"$WORK/warnings")" ""
    assert_equal "$(kubectl create --dry-run=server -o name -f "$WORK/pods.json" | wc -l)" "$(examples . | wc -l)"
}

@test "offline too, a default gives way with its reason, a Warn value with a warning, and a Deny value refuses" {
    offline defaults Deny explain | assert_each_has_its_reason 'select(.allowed).roles[].values[].beat[].reason // ""'
    offline enforced Warn explain | assert_each_has_its_reason 'select(.allowed).warnings[]'
    offline enforced Deny explain |
        assert_each_has_its_reason '.refusals[] | select(contains("ClusterTrainingPolicy case-"))'
}

@test "the example of the docs" {
    follow docs/starting.md
}

@test "a refusal has the server's words, the field, and whose value it is" {
    use_policy '{defaults: [{nodeSelector: {pool: a}, containers: [{env: [{name: A, value: b}]}]},
        {volumes: [{name: data, emptyDir: {}}], containers: [{volumeMounts: [{name: data, mountPath: /d, subPath: /up}]}]}]}'
    run submit pytorchjob bad 'templates.spec.nodeSelector = {gpu: "NVIDIA A100"} | overrides(['"$HALF_A_GPU"',
        {targetJobs: ["Worker"], containers: [{env: [{name: "T", valueFrom: {secretKeyRef: {name: "HF_TOKEN", key: "k"}}}]}]}])'
    because="Kubernetes would reject the Pod because of"
    assert_refused "4 faults" \
        "Master, Worker: nodeSelector: $because the job's template: Invalid value: \"NVIDIA A100\"" \
        "Master, Worker: containers[pytorch].resources.limits[nvidia.com/gpu]: $because trainhook.io/pod-spec-overrides[0]: " \
        "- Worker: containers[pytorch].env[T].valueFrom.secretKeyRef.name: $because trainhook.io/pod-spec-overrides[1]: " \
        "Master, Worker: containers[pytorch].volumeMounts.subPath: $because ClusterTrainingPolicy platform (defaults[1]): "
}

@test "so it has for a Job, a JobSet and a TrainJob, and for a copy in the pip container" {
    use_policy '{}'
    for kind in job jobset trainjob; do
        run submit "$kind" bad 'annotate("pip-packages"; "numpy") |
            overrides([{containers: [{envFrom: [{secretRef: {name: "Keys"}}]}]}])'
        assert_refused "initContainers[trainhook-pip].envFrom[0].secretRef.name: Kubernetes" \
            "because of trainhook.io/pod-spec-overrides[0]: Invalid value: \"Keys\""
        assert_lacks "$output" "the job's template" "the runtime"
    done
}

@test "the source is named even where the server finds fault with another's field" {
    use_policy '{enforced: [{volumes: [{name: data, secret: {secretName: a, items: [{key: a, path: /a}]}}]}]}'
    run submit pytorchjob bad 'overrides([{hostIPC: true}]) | templates.spec |= (
        .securityContext.sysctls = [{name: "kernel.sem", value: "1"}] |
        .containers[0].volumeMounts = [{name: "data", mountPath: "/data"}])'
    assert_refused "2 faults" "items[0].path: Kubernetes would reject the Pod because of ClusterTrainingPolicy platform" \
        "sysctls[kernel.sem].name: Kubernetes would reject the Pod because of trainhook.io/pod-spec-overrides[0]"
}

@test "a TrainJob whose runtime is valid only with its overrides is admitted, and so is its Job" {
    use_policy '{}'
    kubectl get clustertrainingruntime torch -o json | jq '.metadata = {name: "slow"} |
        .spec.template.spec.replicatedJobs[0].template.spec.template.spec.containers[0].lifecycle.preStop.sleep.seconds = 60' |
        kubectl create -f -
    run submit trainjob bad '.spec.runtimeRef.name = "slow"'
    assert_refused "lifecycle.preStop.sleep: Kubernetes would reject the Pod" "because of the runtime"
    submit trainjob good '.spec.runtimeRef.name = "slow" | overrides([{terminationGracePeriodSeconds: 90}])'
    run_trainjob good
    assert_stored job/good-node-0 .spec.template.spec.terminationGracePeriodSeconds 90
}

@test "the server's warning about a field reaches the author of a job that had values merged" {
    OLD_LABEL='{"beta.kubernetes.io/instance-type": "large"}'
    run -0 submit pytorchjob merged "overrides([{nodeSelector: $OLD_LABEL}])"
    assert_contains "$output" "Warning: Master, Worker: nodeSelector[beta.kubernetes.io/instance-type]: deprecated"
    submit pytorchjob untouched "templates.spec.nodeSelector = $OLD_LABEL" --warnings-as-errors
}

@test "what the controller adds is stood in for, and a role with no Pods is not asked about" {
    use_policy '{}'
    submit mpijob fine 'templates.spec |= (.restartPolicy = "ExitCode" |
        .containers[0].volumeMounts = [{name: "mpi-job-config", mountPath: "/hosts"}]) |
        roles.Worker |= (.replicas = 0 | .template.spec.nodeSelector.a = "b c")' --warnings-as-errors
}

@test "what a PodTemplate does not show is refused too" {
    run submit jobset bad 'del(.spec.replicatedJobs[].template.spec.completions) | templates.spec |= (
        .restartPolicy = "Always" | .containers[0].image += " " |
        .resources.limits.cpu = 1 | .containers[0].resources.requests.cpu = 2)'
    assert_refused "4 faults" "completions: " "restartPolicy: " "more than the Pod's limit" "end with a space"
    run submit pytorchjob bad 'templates.spec |= (.hostNetwork = true |
        .containers |= [.[0], (.[0] | .name = "side")] | .containers[].ports = [{containerPort: 80}])'
    assert_refused "a port can be used only once"
    run submit jobset bad 'overrides([{metadata: {labels: {"job-name": "mine"}}}])'
    assert_refused "metadata.labels[job-name]: " "Kubernetes sets that label"
}

# assert_calls ROLES TEMPLATES CALLS: for a JobSet of so many roles, with so many different templates.
assert_calls() {
    local before answered='trainhook_api_requests_total{outcome="answered"}'
    before=$(metric_of "$answered")
    submit jobset wide "[$1, $2]"' as [$roles, $pools] | .spec.replicatedJobs |= [range($roles) as $n | .[0] |
        .name = "r\($n)" | .template.spec.template.spec.nodeSelector.pool = "p\($n % $pools)"]' --dry-run=server
    assert_equal $(($(metric_of "$answered") - before)) "$3"
}

@test "identical templates are asked about once" {
    assert_calls 60 40 40
    assert_equal "$(skipped pod)" 0
    has_count podtemplates 0
}

@test "of more than 64 different templates, the rest are left out, and the check is counted as skipped" {
    assert_calls 70 70 64
    assert_equal "$(skipped pod)" 1
}

@test "a job that its namespace's Pod Security level forbids is warned of, once" {
    kubectl label namespace "$NAMESPACE" pod-security.kubernetes.io/enforce=baseline
    is_warned() {
        run -0 submit "$1" open 'overrides([{hostIPC: true}])' --dry-run=server
        assert_equal "$(grep -c 'would violate PodSecurity "baseline:latest": host namespaces' <<<"$output")" 1
    }
    for kind in pytorchjob trainjob job; do wait_for is_warned "$kind"; done
    submit pytorchjob closed . --warnings-as-errors
}

@test "--pod-check=warn admits the job with a warning, and off asks nothing" {
    restart_trainhook --pod-check=warn
    run -0 submit pytorchjob warned "overrides([$HALF_A_GPU])"
    assert_contains "$output" "Warning: Master, Worker: containers[pytorch].resources.limits[nvidia.com/gpu]: Kubernetes"
    restart_trainhook --pod-check=off
    submit pytorchjob unchecked "overrides([$HALF_A_GPU])" --warnings-as-errors
    assert_equal "$(metric_of 'trainhook_api_requests_total{outcome="answered"}') $(skipped pod)" "0 0"
}

@test "a cluster's own policy against the PodTemplate skips the check" {
    restart_trainhook
    kubectl create -f - <<END
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: none}, spec: {
  validations: [{expression: "object.metadata.namespace != '$NAMESPACE'"}], matchConstraints: {resourceRules: [
    {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [podtemplates]}]}}}
---
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: none},
 spec: {policyName: none, validationActions: [Deny]}}
END
    until_skipped() { submit pytorchjob fine . --dry-run=server || touch "$WORK/refused" && (($(skipped pod) > 0)); }
    wait_for until_skipped
    [[ ! -e $WORK/refused ]]
}

@test "a value that the job's CRD would prune is refused, with its field and source" {
    use_policy '{defaults: [{volumes: [{name: weights, image: {reference: "example.com/weights:1"}}]}]}' --pod-check=warn
    run -0 submit xgboostjob kept . --dry-run=server
    assert_lacks "$output" "stored whole"
    kubectl patch crd xgboostjobs.kubeflow.org --type json -p "$(jq -n '
        def object($members): {type: "object", properties: $members};
        {type: "object", "x-kubernetes-preserve-unknown-fields": true} as $open | {type: "array", items: $open} as $list |
        object({metadata: $open, spec: object({restartPolicy: {type: "string"}, containers: $list, initContainers: $list,
            volumes: {type: "array", items: object({name: {type: "string"}, emptyDir: $open})}})}) as $template |
        [{op: "replace", path: "/spec/versions/0/schema/openAPIV3Schema", value: object({spec: object({xgbReplicaSpecs: {
            type: "object", additionalProperties: object({replicas: {type: "integer"}, template: $template})}})})}]')"
    restart_trainhook --policies "$WORK/policies.yaml"
    run submit xgboostjob pruned . --validate=false
    assert_refused "volumes[weights].image: the job cannot be stored whole because of ClusterTrainingPolicy platform (defaults[0])"
    use_policy '{defaults: [{nodeSelector: {pool: gpu}, tolerations: [{operator: Exists}]}]}'
    run submit xgboostjob pruned . --validate=false
    assert_refused "nodeSelector: the job cannot be stored whole because of" "tolerations: the job cannot be stored whole because of"
    use_policy '{defaults: [{volumes: [{name: scratch, emptyDir: {medium: Memory}}]}]}'
    submit xgboostjob whole . --validate=false
}

# cron_job FILTER: FILTER is for its Job, and may put the CronJob's own metadata in `.own`.
cron_job() {
    job job nightly "$1"' | {apiVersion, kind: "CronJob", metadata: ({name: "nightly"} + .own),
        spec: {schedule: "0 0 * * *", jobTemplate: {metadata: (.metadata | del(.name)), spec}}}'
}

@test "a CronJob is warned of what its Jobs would meet, and is never patched" {
    use_policy '{defaults: [{nodeSelector: {pool: a}}], rules: {maxPods: 2}}'
    run -0 kubectl create -o json -f <(cron_job '.own.annotations["trainhook.io/mounts"] = "data:/data"')
    assert_contains "$output" "Warning: each Job would be refused: spec: the job runs up to 3 Pods" \
        "Warning: metadata.annotations: trainhook.io/ annotations do nothing here"
    assert_lacks "$output" nodeSelector trainhook.io/managed trainhook.io/plan
    run -0 kubectl replace -f <(cron_job '.spec.parallelism = 2 | claims([claim("kept") | .whenDeleted = "Retain"])')
    assert_contains "$output" "Warning: volumeClaimTemplates[kept]: each run has a new name"
    run -0 kubectl replace -f <(cron_job ".spec.parallelism = 2 | overrides([$HALF_A_GPU])")
    assert_contains "$output" "Warning: each Job would be refused: " "must be an integer"
    kubectl replace --warnings-as-errors -f <(cron_job '.spec.parallelism = 2 | claims([claim("own")])')
    has_count pvc 0
}

@test "render fails for such a CronJob, and prints a sound one as it is" {
    run -1 trainhook render -f <(cron_job 'annotate("mounts"; "data")')
    assert_contains "$output" 'CronJob nightly: trainhook.io/mounts: "data" has no path'
    run -0 trainhook render -o json -f <(cron_job 'annotate("mounts"; "data:/data")')
    assert_json "$output" . "$(cron_job 'annotate("mounts"; "data:/data")')"
}

@test "with the rights of release 1, jobs are admitted, and each check is counted as skipped" {
    kubectl apply -f test/releases/1/manifests/rbac.yaml
    wait_for fails kubectl auth can-i create podtemplates --as "$ACCOUNT"
    restart_trainhook
    submit pytorchjob unchecked "overrides([$HALF_A_GPU]) | claims([claim(\"own\")])" --warnings-as-errors
    assert_equal "$(skipped pod) $(skipped crd) $(skipped quota)" "1 1 1"
}

@test "while trainhook is down, a CronJob is admitted" {
    stop_trainhook
    cron_job . | kubectl create -f -
}
