#!/usr/bin/env bats
# Constraints, trust, exceptions and help, as kubectl shows them: at submit, on updates and on /scale.
# shellcheck disable=SC2016

load lib
load jobs

KINDS=(pytorchjob xgboostjob tfjob jaxjob paddlejob mpijob jobset job trainjob)

setup_file() {
    start_cluster training-operator jobset trainer
    apply_crds manifests/crds.yaml
    kubectl create -f examples/trainjobs/runtimes.yaml
    start_trainhook
    register_webhooks
}

setup() {
    use_new_namespace
    cd "$BATS_TEST_TMPDIR" || return
}

# policy NAME SPEC [KIND]: a document. SPEC is flow-style YAML.
policy() {
    printf -- '---\n{apiVersion: trainhook.io/v1alpha1, kind: %s, metadata: {name: %s%s}, spec: %s}\n' \
        "${3:-ClusterTrainingPolicy}" "$1" "${3:+, namespace: $NAMESPACE}" "$2"
}

# use_stored_policies: as use_policies, but they are the cluster's, and the only ones there.
use_stored_policies() {
    kubectl delete clustertrainingpolicies --all
    kubectl create -f -
    restart_trainhook --watch-policies
}

# jobs_of FILTER KIND...: one of each, named after its kind.
jobs_of() {
    query 'def pod: templates.spec; def main: pod.containers[0];
        ($kinds / " ")[] as $kind | sample($kind) | .metadata.name = $kind | '"$1" -n --arg kinds "${*:2}"
}

# try FILTER KIND...: a dry run of each.
try() { jobs_of "$@" | kubectl create --dry-run=server -f -; }

# assert_times COUNT PART: so many lines of $output have it.
assert_times() {
    (($(grep -cF -- "$2" <<<"$output") == $1)) || complain "expected $1 lines with: $2" "in: $output"
}

# assert_all_refused COUNT PART...: of so many jobs none was taken, and each got each PART once.
assert_all_refused() {
    local part
    assert_refused && assert_lacks "$output" " created" || return 1
    for part in "denied the request" "${@:2}"; do assert_times "$1" "$part" || return 1; done
}

# row CONSTRAINT GOOD BAD FAULT: under a policy that has only this constraint, the filter GOOD makes a
# job that passes, and BAD one that gets FAULT. There the constraint is called "it".
row() {
    local name=row-$((++rows)) label
    label=".metadata.labels.row = \"$name\""
    policy "$name" "{match: {selector: {matchLabels: {row: $name}}}, rules: {constraints: [$1]}}" >>rows.yaml
    jobs_of "$2 | $label" "${kinds[@]}" >>good.json
    jobs_of "$3 | $label" "${kinds[@]}" >>bad.json
    echo "${4/but it/but ClusterTrainingPolicy $name (constraints[0])}" >>faults
}

# assert_rows use_policies|use_stored_policies: for each of $kinds.
assert_rows() {
    local fault
    "$1" <rows.yaml
    kubectl create --dry-run=server -f good.json >/dev/null
    run kubectl create --dry-run=server -f bad.json
    while read -r fault; do assert_times "${#kinds[@]}" "$fault"; done <faults
    assert_all_refused $((rows * ${#kinds[@]}))
}

@test "each test of a constraint passes one job and refuses another" {
    kinds=(pytorchjob job)
    row '{path: priorityClassName, required: true}' 'pod.priorityClassName = "low"' . \
        'priorityClassName: is not set, but it requires it'
    row '{path: "job.annotations[owner]", required: true}' '.metadata.annotations.owner = "alice"' \
        '.metadata.annotations.owner = ""' 'job.annotations[owner]: is "", but it requires it'
    row '{path: hostNetwork, forbidden: true}' 'pod.hostNetwork = false' 'pod.hostNetwork = true' \
        'hostNetwork: is true, but it forbids it'
    row '{path: "containers[*].securityContext.privileged", forbidden: true}' 'main.securityContext.privileged = false' \
        'main.securityContext.privileged = true' 'securityContext.privileged: is true, but it forbids it'
    row '{path: schedulerName, forbidden: true}' . 'pod.schedulerName = "mine"' \
        'schedulerName: is "mine", but it forbids it'
    row '{path: priorityClassName, in: [low, "batch-*"], message: ask first}' \
        '(., pod.priorityClassName = ("low", "batch-1"))' 'pod.priorityClassName = "lower"' \
        'priorityClassName: is "lower", but it allows only low, batch-*: ask first'
    row '{path: "containers[*].image", notIn: ["*:latest"]}' . 'main.image = "a.io/b/c:latest"' \
        'image: is "a.io/b/c:latest", but it forbids *:latest'
    row '{path: securityContext.runAsUser, in: ["1*", 2000]}' 'pod.securityContext.runAsUser = (1001, 2000)' \
        'pod.securityContext.runAsUser = 0' 'securityContext.runAsUser: is 0, but it allows only 1*, 2000'
    row '{path: automountServiceAccountToken, in: [false]}' 'pod.automountServiceAccountToken = false' \
        'pod.automountServiceAccountToken = true' 'automountServiceAccountToken: is true, but it allows only false'
    row '{path: "containers[*].resources.limits.memory", in: [1024Mi]}' 'main.resources.limits.memory = "1Gi"' \
        'main.resources.limits.memory = "1G"' 'limits[memory]: is "1G", but it allows only 1024Mi'
    row '{path: "containers[*].resources.limits.cpu", min: 500m, max: 2}' \
        '(., main.resources.limits.cpu = ("0.5", "2000m"))' 'main.resources.limits.cpu = "2001m"' \
        'limits[cpu]: is "2001m", but it requires at most 2'
    row '{path: securityContext.runAsUser, min: 1000}' 'pod.securityContext.runAsUser = 1000' \
        'pod.securityContext.runAsUser = 0' 'securityContext.runAsUser: is 0, but it requires at least 1000'
    row '{path: "metadata.labels[size]", max: 8}' 'templates.metadata.labels.size = "8"' \
        'templates.metadata.labels.size = "big"' 'metadata.labels[size]: is "big", but it requires a quantity'
    row '{path: serviceAccountName, in: ["$(job.namespace)-*"]}' "pod.serviceAccountName = \"$NAMESPACE-a\"" \
        'pod.serviceAccount = "other"' "serviceAccountName: is \"other\", but it allows only $NAMESPACE-*"
    row '{path: hostIPC, forbidden: true, when: {requests: {"*/gpu": {max: 0}}}}' \
        'pod.hostIPC = true | main.resources.limits["nvidia.com/gpu"] = "1"' 'pod.hostIPC = true' \
        'hostIPC: is true, but it forbids it'
    assert_rows use_stored_policies
}

@test "each form of a path into the Pod leads to its values, and to no others" {
    kinds=(mpijob jobset)
    row '{path: "tolerations[*].key", in: [spot]}' 'pod.tolerations = [{key: "spot"}]' \
        'pod.tolerations = [{key: ("spot", "infra"), operator: "Exists"}]' \
        'tolerations[infra].key: is "infra", but it allows only spot'
    row '{path: "containers[*].image", in: ["example.com/*"]}' . 'pod.initContainers[0].image = "x"' \
        'initContainers[download].image: is "x", but it allows only example.com/*'
    row '{path: "initContainers[*].image", notIn: [x]}' 'main.image = "x"' 'pod.initContainers[0].image = "x"' \
        'initContainers[download].image: is "x", but it forbids x'
    row '{path: "containers[side].env[HF_*].value", forbidden: true}' \
        'main.env = variables({HF_TOKEN: "a"}) | pod.containers += [{name: "side", image: "x", env: variables({A: "a"})}]' \
        'pod.containers += [{name: "side", image: "x", env: variables({HF_TOKEN: "a"})}]' \
        'containers[side].env[HF_TOKEN].value: is "a", but it forbids it'
    row '{path: "containers[*].volumeMounts[/data].subPath", in: [ours]}' \
        'pod.volumes = [{name: "v", emptyDir: {}}] | main.volumeMounts = [{name: "v", mountPath: "/d", subPath: "a"}]' \
        'pod.volumes = [{name: "v", emptyDir: {}}] | main.volumeMounts = [{name: "v", mountPath: "//data/", subPath: "a"}]' \
        'volumeMounts[/data].subPath: is "a", but it allows only ours'
    row '{path: "containers[*].command[0]", in: [python]}' 'main.command = ["python", "sh"]' \
        'main.command = ["sh", "python"]' 'command[0]: is "sh", but it allows only python'
    row '{path: "containers[*].resources.limits[nvidia.com/gpu]", in: [1, 8]}' \
        'main.resources.limits = {"nvidia.com/gpu": 8, cpu: 3}' 'main.resources.limits["nvidia.com/gpu"] = 3' \
        'resources.limits[nvidia.com/gpu]: is 3, but it allows only 1, 8'
    row '{path: "metadata.labels[team]", required: true}' 'templates.metadata.labels.team = "a"' \
        '.metadata.labels.team = "a"' 'metadata.labels[team]: is not set, but it requires it'
    row '{path: "metadata.labels[*]", in: [a]}' 'templates.metadata.labels.team = "a"' \
        'templates.metadata.labels.team = "b"' 'metadata.labels[team]: is "b", but it allows only a'
    row '{path: "containers[*].securityContext.capabilities.add", in: [IPC_LOCK, SYS_NICE]}' \
        'main.securityContext.capabilities.add = ["SYS_NICE", "IPC_LOCK"]' \
        'main.securityContext.capabilities.add = ["IPC_LOCK", "SYS_ADMIN"]' \
        'capabilities.add: is "SYS_ADMIN", but it allows only IPC_LOCK, SYS_NICE'
    row '{path: "volumes[*].emptyDir.sizeLimit", required: true}' . 'pod.volumes = [{name: "v", emptyDir: {}}]' \
        'volumes[v].emptyDir.sizeLimit: is not set, but it requires it'
    row '{path: "volumes[*]", required: true}' 'pod.volumes = [{name: "v", emptyDir: {}}]' . \
        'volumes[*]: is not set, but it requires it'
    row '{path: "volumes[*].hostPath.path", in: ["/mnt/nvme/*"]}' \
        'pod.volumes = [{name: "v", hostPath: {path: "/mnt//nvme/a"}}]' \
        'pod.volumes = [{name: "v", hostPath: {path: "/mnt/nvme/../../etc"}}]' \
        'volumes[v].hostPath.path: is "/mnt/nvme/../../etc", but it allows only /mnt/nvme/*'
    assert_rows use_policies
}

@test "a path into the job itself leads to its value in every kind" {
    kinds=("${KINDS[@]}")
    row '{path: "job.labels[kueue.x-k8s.io/queue-name]", required: true}' \
        '.metadata.labels["kueue.x-k8s.io/queue-name"] = "a"' . \
        'job.labels[kueue.x-k8s.io/queue-name]: is not set, but it requires it'
    row '{path: job.suspend, forbidden: true}' . 'suspended = true' 'job.suspend: is true, but it forbids it'
    row '{path: job.name, notIn: ["prod-*"]}' . '.metadata.name = "prod-a"' 'job.name: is "prod-a", but it forbids prod-*'
    row '{path: job.namespace, in: ["team-*"]}' . '.metadata.namespace = "default"' \
        'job.namespace: is "default", but it allows only team-*'
    assert_rows use_policies
}

@test "a path that only some kinds have is tested in those" {
    use_policy '{rules: {constraints: [{name: kinds, path: job.kind, notIn: [TFJob, TrainJob]},
        {path: job.ttlSecondsAfterFinished, required: true}, {path: job.activeDeadlineSeconds, required: true},
        {path: job.spec.runPolicy.backoffLimit, max: 3}, {path: "job.spec.replicatedJobs[work*].replicas", max: 2}]}}'
    lifetime='{ttlSecondsAfterFinished: 0, activeDeadlineSeconds: 60}'
    try ".spec.runPolicy = $lifetime + {backoffLimit: 3}" pytorchjob mpijob
    try ".spec += $lifetime + {backoffLimit: 4}" job
    try '.spec.ttlSecondsAfterFinished = 60' jobset
    run try ".spec.runPolicy = $lifetime + {backoffLimit: 4}" pytorchjob mpijob
    assert_all_refused 2 'job.spec.runPolicy.backoffLimit: is 4,'
    run try '.spec.replicatedJobs[0].replicas = 3' jobset
    assert_refused 'job.spec.replicatedJobs[workers].replicas: is 3,' 'job.ttlSecondsAfterFinished: is not set'
    assert_lacks "$output" activeDeadlineSeconds
    run try . trainjob
    assert_refused 'job.kind: is "TrainJob", but ClusterTrainingPolicy platform (kinds) forbids TFJob, TrainJob'
    assert_lacks "$output" ttlSecondsAfterFinished
}

@test "a list of the job is tested item by item, and a generated name as any other" {
    kinds=(pytorchjob job)
    row '{path: job.metadata.finalizers, in: ["a.io/*"]}' '.metadata.finalizers = ["a.io/b", "a.io/c"]' \
        '.metadata.finalizers = ["a.io/b", "b.io/c"]' 'job.metadata.finalizers: is "b.io/c", but it allows only a.io/*'
    row '{path: job.metadata.finalizers, notIn: ["b.io/*"]}' '.metadata.finalizers = ["a.io/b"]' \
        '.metadata.finalizers = ["a.io/b", "b.io/c"]' 'job.metadata.finalizers: is "b.io/c", but it forbids b.io/*'
    row '{path: job.name, required: true, in: ["run-*"]}' '.metadata = {generateName: "run-"}' \
        '.metadata = {generateName: "walk-"}' 'but it allows only run-*'
    assert_rows use_policies
}

@test "in every kind a constraint judges the merged job, and a fault of several roles is reported once" {
    use_policy '{defaults: [{priorityClassName: low}],
        rules: {constraints: [{name: classes, path: priorityClassName, required: true, in: [low]}]}}'
    try . "${KINDS[@]}"
    run try 'overrides([{priorityClassName: "high"}])' "${KINDS[@]}"
    assert_all_refused ${#KINDS[@]} 'priorityClassName: is "high", but ClusterTrainingPolicy platform (classes)'
    assert_contains "$output" {"Master, Worker","Chief, Worker","Launcher, Worker",workers,job,node}": priorityClassName"
    run try 'roles |= with_entries(.value.template.spec.priorityClassName = (.key | ascii_downcase))' pytorchjob
    assert_refused 'Master: priorityClassName: is "master"' 'Worker: priorityClassName: is "worker"'
}

@test "targetJobs picks the roles, and for a path into the job the jobs that have one" {
    use_policy '{rules: {constraints: [{path: hostIPC, forbidden: true, targetJobs: [master]},
        {path: "job.labels[fabric]", required: true, targetJobs: [Launcher]}]}}'
    try 'roles.Worker.template.spec.hostIPC = true' pytorchjob jaxjob
    run try 'pod.hostIPC = true' pytorchjob mpijob
    assert_refused 'request: Master: hostIPC: is true' 'request: job.labels[fabric]: is not set'
    assert_times 2 "but ClusterTrainingPolicy"
}

@test "the Jobs of a JobSet and a TrainJob are not held to what is demanded of the job itself" {
    use_policy '{rules: {constraints: [{path: job.kind, notIn: [Job]}, {path: job.name, in: [jobset, trainjob]},
        {path: "job.annotations[owner]", required: true}, {path: job.spec.parallelism, max: 1}]}}'
    jobs_of '.metadata.annotations.owner = "alice"' jobset trainjob | kubectl create -f -
    run_jobset jobset
    run_trainjob trainjob
    has_count jobs 3
}

@test "a constraint or an exception that cannot work is refused when the policy is stored" {
    while IFS='|' read -r constraint fault; do
        constraints+=("{$constraint}")
        faults+=("constraints[${#faults[@]}]$fault")
    done <<EOF
path: spec.hostNetwork, required: true|.path: starts below the Pod's spec, so leave "spec." out
path: image, required: true|.path: image is a container's field; write containers[*].image
path: containers.image, required: true|.path: containers is a list; write containers[*] for every item
path: "containers[*].imag", required: true|.path: there is no field "imag"; did you mean "image"?
path: "containers[*", required: true|.path: has a "[" with no "]"
path: "containers[]", required: true|.path: has a step with no name
path: "containers[*]image", required: true|.path: needs "." or "[" after "]"
path: "containers[*].args[a]", required: true|.path: the items of args have no names
path: "containers[0].image", required: true|.path: the items of containers go by name
path: hostNetwork.on, required: true|.path: hostNetwork has nothing inside
path: "metadata.labels[a b]", required: true|.path: "a b" is not a qualified name
path: "nodeSelector[\$(job.name)]", required: true|.path: cannot have a variable
path: job.label, required: true|.path: there is no field "label"; did you mean "labels"?
path: job.spec.$(printf '%504s' '' | tr ' ' a), required: true|.path: is longer than 512 bytes
path: securityContext, in: [a]|.path: leads to no single value
path: hostIPC, max: 1|.path: leads to a boolean
path: hostIPC|: needs one of required, forbidden, in, notIn, min, max
path: hostIPC, forbidden: true, required: true|: is forbidden, so it can have no other test
path: priority, max: many|.max: "many" is not a quantity
EOF
    run kubectl create -f <(policy bad "{rules: {constraints: [$(IFS=,; echo "${constraints[*]}")]}}" TrainingPolicy)
    assert_refused "${faults[@]}"
    run kubectl create -f <(policy bad '{exceptions: [{waive: [maxPods], expires: tomorrow}]}')
    assert_refused 'exceptions[0].reason: is required' 'exceptions[0].expires: "tomorrow" is not a time'
    run kubectl create -f <(policy bad '{defaults: [{name: soft, hostIPC: true}], rules: {maxPods: 1},
        exceptions: [{waive: [maxPod, soft, maxClaimSize], reason: a}]}')
    assert_refused 'did you mean "maxPods"?' 'waive[1]: the policy has no rule, constraint or enforced entry "soft"' \
        'waive[2]: the policy has no rule'
}

# resize KIND PODS: sets the size of the job of that name, or of its Workers.
resize() {
    case $1 in
    job) edit job/job ".spec.completions = $2 | .spec.parallelism = $2" ;;
    pytorchjob | jaxjob) kubectl scale "$1/$1" --replicas "$2" ;;
    *) edit "$1/$1" "roles.Worker.replicas = $2" ;;
    esac
}

@test "an update may not add a violation, by the constraints that the job was created under" {
    use_policy '{rules: {constraints: [{path: "job.labels[team]", required: true, in: [a, b]},
        {path: "containers[*].image", notIn: ["*:latest"]}]}}'
    jobs_of '.metadata.labels.team = "a"' pytorchjob jobset job trainjob | kubectl create -f -
    restart_trainhook
    all=(pytorchjob/pytorchjob jobset/jobset job/job trainjob/trainjob)
    kubectl label --overwrite "${all[@]}" team=b
    run kubectl label --overwrite "${all[@]}" team=c
    assert_all_refused 4 'job.labels[team]: is "c"'
    run kubectl label "${all[@]}" team-
    assert_all_refused 4 'job.labels[team]: is not set'
    run edit pytorchjob/pytorchjob 'roles.Worker.template.spec.containers[0].image = "a:latest"'
    assert_refused 'Worker: containers[pytorch].image: is "a:latest"'
}

@test "a constraint whose minPods comes to hold refuses the resize, until the job meets it" {
    use_policy '{rules: {constraints: [{name: big, path: "job.labels[approved]", required: true, when: {minPods: 5}}]}}'
    jobs_of . pytorchjob jaxjob tfjob job | kubectl create -f -
    for most in pytorchjob=3 jaxjob=4 tfjob=3 job=4; do
        kind=${most%=*}
        resize "$kind" "${most#*=}"
        run resize "$kind" $((${most#*=} + 1))
        assert_refused 'job.labels[approved]: is not set, but ClusterTrainingPolicy platform (big) requires it'
    done
    kubectl label pytorchjob/pytorchjob approved=yes
    resize pytorchjob 4
}

@test "a job that is past a bound can shrink, be suspended and be deleted, but not grow" {
    use_policy '{rules: {constraints: [{path: "job.spec.pytorchReplicaSpecs[Worker].replicas", max: 4},
        {path: job.spec.parallelism, max: 4}, {path: "job.labels[approved]", required: true, when: {minPods: 7}}]}}'
    jobs_of . pytorchjob job | kubectl create -f -
    for kind in pytorchjob job; do
        resize "$kind" 4
        run resize "$kind" 5
        assert_refused ': is 5,' 'requires at most 4'
    done
    unregister_webhooks
    for kind in pytorchjob job; do resize "$kind" 10; done
    register_webhooks
    for kind in pytorchjob job; do
        run resize "$kind" 11
        assert_refused ': is 11,'
        assert_lacks "$output" approved
        resize "$kind" 8
        edit "$kind/$kind" 'suspended = true'
    done
    kubectl delete pytorchjob/pytorchjob job/job
}

@test "scaling down may not add a violation either" {
    use_policy '{rules: {constraints: [{path: "job.spec.pytorchReplicaSpecs[Worker].replicas", min: 2}]}}'
    submit pytorchjob pytorchjob
    run edit pytorchjob/pytorchjob 'roles.Worker.replicas = 1'
    assert_refused "replicas: is 1," "requires at least 2"
    run resize pytorchjob 1
    assert_refused "replicas: is 1," "requires at least 2"
}

@test "under Warn a constraint warns, at submit and on /scale, and help ends the last warning" {
    use_policy '{onViolation: Warn, help: See the wiki, rules: {constraints: [{path: hostIPC, forbidden: true},
        {path: hostPID, forbidden: true}, {path: "job.labels[approved]", required: true, when: {minPods: 5}}]}}'
    run -0 try . pytorchjob
    assert_lacks "$output" Warning wiki
    run -0 submit pytorchjob pytorchjob 'templates.spec += {hostIPC: true, hostPID: true}'
    assert_equal "$(grep 'Warning.*Policy' <<<"$output")" \
        "Warning: Master, Worker: hostIPC: is true, but ClusterTrainingPolicy platform (constraints[0]) forbids it
Warning: Master, Worker: hostPID: is true, but ClusterTrainingPolicy platform (constraints[1]) forbids it. See the wiki"
    run -0 resize pytorchjob 4
    assert_contains "$output" "Warning: job.labels[approved]: is not set" "requires it. See the wiki"
    assert_lacks "$output" hostIPC
    assert_stored pytorchjob/pytorchjob roles.Worker.replicas 4
}

@test "a refusal ends with the help of each policy that caused it, once, also on /scale" {
    {
        policy first '{help: Ask the platform, enforced: [{nodeSelector: {pool: a}}], rules: {maxPods: 3}}'
        policy second '{help: Ask the platform, rules: {constraints: [{path: hostIPC, forbidden: true}]}}'
        policy content '{help: Ask nobody, rules: {maxPods: 100}}'
        policy team '{help: Ask the team, rules: {constraints: [{path: hostPID, forbidden: true}]}}' TrainingPolicy
    } | use_stored_policies
    run try 'pod += {hostIPC: true, hostPID: true, nodeSelector: {pool: "b"}} | roles.Worker.replicas = 3' pytorchjob
    assert_all_refused 1 maxPods "Master, Worker: "{hostIPC,hostPID,nodeSelector} "Ask the "{platform,team}
    assert_contains "${lines[*]: -2}" "Ask the "{platform,team}
    assert_lacks "$output" nobody
    submit pytorchjob pytorchjob
    run resize pytorchjob 3
    assert_all_refused 1 maxPods Ask
    assert_contains "${lines[-1]}" "Ask the platform"
    run try 'annotate("mounts"; "nonsense")' job
    assert_refused trainhook.io/mounts
    assert_lacks "$output" Ask
}

DRIVER='{name: "driver", hostPath: {path: "/opt/driver"}}'
AGENT='{name: "agent", image: "vendor.io/agent:1", restartPolicy: "Always"}'
ADDS="{defaults: [{name: agent, volumes: [$DRIVER], initContainers: [$AGENT]}]}"

# guard TRUST: two rules and a constraint that $ADDS breaks.
guard() {
    policy guard "{rules: {trustClusterPolicies: $1, allowedImages: [\"*example.com/*\"], forbiddenVolumeTypes: [hostPath],
        constraints: [{name: paths, path: \"volumes[*].hostPath.path\", in: [\"/mnt/*\"]}]}}"
}

@test "trust spares what a cluster policy adds, and the same from the author only at that very place" {
    { guard true && policy adds "$ADDS"; } | use_stored_policies
    jobs_of . "${KINDS[@]}" | kubectl create -f -
    assert_stored job/job 'templates.spec | [.volumes[].hostPath.path, .initContainers[-1].image]' \
        '["/opt/driver", "vendor.io/agent:1"]'
    run_trainjob trainjob
    resize pytorchjob 3
    some=(pytorchjob job trainjob)
    try ".metadata.name = \"same\" | overrides([{volumes: [$DRIVER], initContainers: [$AGENT]}])" "${some[@]}"
    for own in "overrides([{volumes: [$DRIVER | .name = \"mine\"], initContainers: [$AGENT | .name = \"mine\"]}])" \
        "overrides([{volumes: [$DRIVER | .hostPath.path = \"/\"], initContainers: [$AGENT | .image += \"0\"]}])" \
        "overrides([{volumes: [$DRIVER], initContainers: [$AGENT]}]) | annotate(\"skip-defaults\"; \"agent\")"; do
        run try ".metadata.name = \"own\" | $own" "${some[@]}"
        assert_all_refused 3 "(allowedImages)" "(forbiddenVolumeTypes)" "(paths)"
    done
}

@test "nothing is spared without trust, nor what a TrainingPolicy adds, nor in a total" {
    { guard false && policy adds "$ADDS"; } | use_policies
    run try . job
    assert_all_refused 1 "(allowedImages)" "(forbiddenVolumeTypes)" "(paths)"
    {
        guard true && policy adds "$ADDS" TrainingPolicy
        policy total '{defaults: [{containers: [{resources: {limits: {cpu: 1}}}]}],
            rules: {trustClusterPolicies: true, maxResources: {cpu: 2}}}'
    } | use_policies
    run try . job
    assert_all_refused 1 "(allowedImages)" "(forbiddenVolumeTypes)" "(paths)" "(maxResources)"
}

@test "an exception waives what it names of its own policy, for the jobs that it matches" {
    names=(allowed{Images,ServiceAccounts,StorageClasses} forbiddenVolumeTypes required{Labels,Limits}
        max{Pods,Resources,ClaimSize,TotalStorage} no-ipc pool)
    for name in "${names[@]}"; do
        exceptions+="{match: {selector: {matchLabels: {waive: $name}}}, waive: [$name], reason: one}, "
    done
    {
        policy strict "{enforced: [{name: pool, nodeSelector: {pool: a}, schedulerName: gangs}],
            rules: {allowedImages: [], allowedServiceAccounts: [], allowedStorageClasses: [], forbiddenVolumeTypes: [hostPath],
                requiredLabels: [team], requiredLimits: [memory], maxPods: 1, maxResources: {cpu: 1}, maxClaimSize: 1Mi,
                maxTotalStorage: 1Mi, constraints: [{name: no-ipc, path: hostIPC, forbidden: true}]},
            exceptions: [$exceptions {match: {namespaces: [default]}, waive: [$(IFS=,; echo "${names[*]}")], reason: all}]}"
        policy other '{match: {kinds: [JobSet]}, rules: {maxPods: 1}}'
    } | use_stored_policies
    bold="claims([claim(\"data\")]) | main.resources.limits.cpu = 1 |
        pod += {hostIPC: true, nodeSelector: {pool: \"b\"}, volumes: [$DRIVER]}"
    for waived in "${names[@]}"; do
        run try "$bold | .metadata.labels.waive = \"$waived\"" job
        assert_all_refused 1
        assert_equal "$(grep -oP 'strict \((enforced\[)?\K[^])]+' <<<"$output" | sort -u)" \
            "$(printf '%s\n' "${names[@]}" | grep -vx "$waived" | sort)"
    done
    run try "$bold | .metadata.namespace = \"default\"" jobset
    assert_all_refused 1 "but ClusterTrainingPolicy" "other (maxPods)"
    assert_json "$(jobs_of "$bold" pytorchjob | kubectl create -n default --dry-run=server -o json -f -)" \
        '.spec.pytorchReplicaSpecs.Worker.template.spec | [.nodeSelector.pool, .schedulerName]' '["b", null]'
}

# audited NAME: trainhook's audit annotations of that job's creation.
audited() {
    jq -c --arg name "$1" --arg namespace "$NAMESPACE" '
        select(.objectRef | .name == $name and .namespace == $namespace) |
        .annotations | with_entries(select(.key | startswith("jobs.trainhook.io/")))' "$WORK/cluster/audit.log" | grep trainhook
}

@test "the audit log names an exception that was used, and a label gains or loses none later" {
    use_policy '{rules: {maxPods: 3}, exceptions: [{match: {selector: {matchLabels: {size: big}}},
        waive: [maxPods], expires: "2999-01-01T00:00:00Z", reason: the big run}]}'
    submit pytorchjob big '.metadata.labels.size = "big"'
    submit pytorchjob small
    wait_for audited big
    wait_for audited small
    assert_json "$(audited big)" '.["jobs.trainhook.io/exceptions"]' \
        '"ClusterTrainingPolicy platform waives maxPods until 2999-01-01T00:00:00Z: the big run"'
    assert_json "$(audited small)" keys '["jobs.trainhook.io/policies"]'
    edit pytorchjob/big 'del(.metadata.labels.size) | roles.Worker.replicas = 9'
    run edit pytorchjob/small '.metadata.labels.size = "big" | roles.Worker.replicas = 9'
    assert_refused maxPods
}

# created_within SECONDS: old.json, under an exception that lasts so long.
created_within() {
    kubectl delete -f old.json --ignore-not-found &&
        use_policy "{enforced: [{name: pool, nodeSelector: {pool: a}}],
            rules: {maxPods: 1, constraints: [{name: team, path: \"job.labels[team]\", required: true}]},
            exceptions: [{match: {namespaces: [$NAMESPACE]}, waive: [pool, maxPods, team], reason: a deadline,
                          expires: \"$(date -u -d "$1 seconds" +%FT%TZ)\"}]}" &&
        kubectl apply -f old.json
}

@test "a job that was created before its exception expired keeps it" {
    jobs_of . pytorchjob job trainjob >old.json
    created_within 3 || created_within 10 || created_within 45
    state() { kubectl get -f old.json -o json | query '[.items[] | [.spec, plan]]'; }
    before=$(state)
    wait_for fails try '.metadata.name = "new"' job
    run try '.metadata.name = "new"' pytorchjob job trainjob
    assert_all_refused 3 "(maxPods)" "(team)"

    kubectl apply -f old.json
    kubectl apply -f old.json --server-side
    kubectl label -f old.json touched=yes
    assert_equal "$(state)" "$before"
    for kind in pytorchjob job; do resize "$kind" 5; done
    assert_json "$(state)" 'map(.[1])' "$before | map(.[1])"
    run_trainjob trainjob
    assert_stored pytorchjobs,jobs '[.items[] | templates.spec.nodeSelector] | unique' '[null]'

    run kubectl create -f <(stored pytorchjob/pytorchjob '.metadata |= {name: "copy", annotations}')
    assert_refused "(maxPods)" "(team)"
}

@test "the old AppArmor annotation, another spelling of a path and a DRA claim get round nothing" {
    use_policy '{enforced: [{securityContext: {appArmorProfile: {type: RuntimeDefault}},
            volumes: [{name: ca, configMap: {name: ca}}], containers: [{volumeMounts: [{name: ca, mountPath: /etc/ca}]}]}],
        rules: {maxResources: {nvidia.com/gpu: 1}, constraints: [{path: resourceClaims, forbidden: true}]}}'
    profile='templates.metadata.annotations["container.apparmor.security.beta.kubernetes.io/download"]'
    try "$profile = \"runtime/default\"" pytorchjob job
    run try "$profile = \"unconfined\"" pytorchjob jobset job
    assert_all_refused 3 "ClusterTrainingPolicy platform (enforced[0])" '"unconfined"'
    run try 'pod.volumes = [{name: "mine", emptyDir: {}}] |
        main.volumeMounts = [{name: "mine", mountPath: "/etc//ca"}]' pytorchjob jobset job
    assert_all_refused 3 "volumeMounts[/etc/ca]: the job's template sets" "(enforced[0]) requires"
    run try 'pod.resourceClaims = [{name: "g", resourceClaimTemplateName: "eight-gpus"}] |
        main.resources.claims = [{name: "g"}]' pytorchjob jobset job
    assert_all_refused 3 "resourceClaims: is" "(constraints[0]) forbids it"
}

@test "a sidecar under containers draws a warning when it is stored, and the fix that it gives works" {
    run -0 kubectl create -f <(policy idle '{enforced: [{containers: [{name: logs, image: fluent-bit}]}]}' TrainingPolicy)
    assert_contains "$output" "Warning: " "spec.enforced[0].containers[0]: adds no container" \
        "put it under initContainers with restartPolicy: Always"
    policy mended '{enforced: [{initContainers: [{name: logs, image: fluent-bit, restartPolicy: Always}]}]}' |
        use_stored_policies
    assert_json "$(submit job logged . -o json)" '.spec.template.spec | [.containers, .initContainers] | map(map(.name))' \
        '[["train"], ["download", "logs"]]'
}

@test "when many small policies overflow the plan, the refusal gives their count and their total" {
    value=$(printf '%500s' '' | tr ' ' x)
    for i in {1..250}; do
        policy "small-$i" "{defaults: [{containers: [{env: [{name: V$i, value: $value}]}]}]}"
    done | use_policies
    run try . job
    assert_refused "would be longer than 128 KiB"
    [[ $output =~ "250 policies have "([0-9]+)" bytes in all".*", with "([0-9]+) ]]
    ((BASH_REMATCH[1] > 128 * 1024 && BASH_REMATCH[2] > 500 && BASH_REMATCH[1] <= 250 * BASH_REMATCH[2]))
}
