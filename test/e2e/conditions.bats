#!/usr/bin/env bats
# Pod fields, conditions, variables, joined lists and named entries, for every kind, from a policy in
# a file and from one in the cluster.
# shellcheck disable=SC2016

load lib
load jobs

KINDS=(pytorchjob xgboostjob tfjob jaxjob paddlejob mpijob jobset job trainjob)

# A TrainJob is written as a JobSet, whose spec then becomes its runtime.
DEFINITIONS='
def main: templates.spec.containers[0];
def named($name): .metadata.name = $name;
def sized($pods):
    if .kind == "Job" then .spec += {completions: $pods, parallelism: $pods}
    elif .kind == "JobSet" then .spec.replicatedJobs[0] |= (.replicas = 1 | .template.spec += {completions: $pods, parallelism: $pods})
    else roles.Worker.replicas = $pods + 1 - (roles | length) end;
def trainjob_and_runtime:
    (.metadata.name // "unnamed") as $name |
    (sample("trainjob") + {metadata}) as $job | .spec.replicatedJobs[0] as $role |
    ($job | .kind = "TrainingRuntime" | .metadata |= {$name, namespace} | .spec = {
        mlPolicy: {numNodes: 1, torch: {}}, template: {spec: {replicatedJobs: [{name: "node", template: {
            metadata: {labels: {"trainer.kubeflow.org/trainjob-ancestor-step": "trainer"}},
            spec: {template: ($role.template.spec.template | .spec.containers[0].name = "node")}}}]}}}),
    ($job | .spec = {runtimeRef: {kind: "TrainingRuntime", $name}, trainer: {numNodes: $role.template.spec.parallelism}});
def made(change):
    ($ARGS.named.kinds | split(" ")[]) as $kind | sample($kind | sub("trainjob"; "jobset")) | named("run") | sized(3) | change |
    if $kind == "trainjob" then trainjob_and_runtime else . end;
def by_role:
    if .kind == "Job" then {job: templates}
    elif .kind == "JobSet" then .spec.replicatedJobs | map({(.name): .template.spec.template}) | add
    else roles | map_values(.template) end;
def values: .spec.containers[0] | env_values | with_entries(select(.key | startswith("PET_") | not));'

setup_file() {
    start_cluster training-operator jobset trainer
    apply_crds manifests/crds.yaml
    start_controller_manager
    start_trainhook --watch-policies
    register_webhooks
}

setup() { use_new_namespace; }

# use_both SPEC: $NAMESPACE gets that policy from a file, and $NAMESPACE-watched from the cluster.
use_both() {
    create_namespace "$NAMESPACE-watched"
    kubectl create -n "$NAMESPACE-watched" -f - <<EOF
apiVersion: trainhook.io/v1alpha1
kind: TrainingPolicy
metadata: {name: platform}
spec: $1
EOF
    use_policies --watch-policies <<EOF
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec: {match: {namespaces: [$NAMESPACE]}, ${1:1}
EOF
}

# manifests FILTER: what FILTER makes of a job of three Pods, of each of the $KINDS. It may make several.
manifests() { query "$DEFINITIONS made($1)" -n --arg kinds "${KINDS[*]}"; }
in_both() { manifests "$1"' | .metadata.namespace = env.NAMESPACE + ("", "-watched")'; }

# admit FILTER: submits those in both namespaces, and acts as a TrainJob's controllers. Only the
# TrainJobs and their JobSets are stored. $WORK/warnings has what kubectl said.
admit() {
    in_both "$1" >"$WORK/sent"
    {
        query 'select(.kind | startswith("Train") | not)' <"$WORK/sent" |
            kubectl create -f - --dry-run=server -o json >"$WORK/admitted" &&
            query 'select(.kind | startswith("Train"))' <"$WORK/sent" | kubectl create -f - -o json >"$WORK/trainjobs"
    } 2>"$WORK/warnings" || complain "$(<"$WORK/warnings")" || return 1
    query '. as $runtime | input | trainer_jobset($runtime) | .metadata.namespace = $runtime.metadata.namespace' <"$WORK/trainjobs" |
        create_as kubeflow-system:kubeflow-trainer-controller-manager -o json |
        query '.metadata.namespace as $namespace | jobset_jobs | .metadata += {$namespace}' >"$WORK/children"
    create_as jobset-system:jobset-controller-manager --dry-run=server -o json <"$WORK/children" >>"$WORK/admitted"
}

# assert_templates FILTER EXPECTED: in every role of every job that was admitted. Both may use $kind,
# $namespace, $name and $role.
assert_templates() {
    assert_json "$(query "$DEFINITIONS"'[inputs | .metadata as {$namespace, ownerReferences: $owners} |
        ($owners[0].name // .metadata.name) as $name | (if $owners then "TrainJob" else .kind end) as $kind |
        by_role | to_entries[] | (if $owners then "node" else .key end) as $role | .value |
        {$kind, $namespace, $name, $role, actual: ['"$1"'], expected: ['"$2"']}] |
        {kinds: (map([.kind, .namespace]) | unique | length), wrong: map(select(.actual != .expected))[:3]}' \
        -n <"$WORK/admitted")" . "{kinds: $((2 * ${#KINDS[@]})), wrong: []}"
}

# assert_all_refused FILTER PART...: the job of each kind is, in both namespaces, and with each PART.
assert_all_refused() {
    local part
    in_both "$1" >"$WORK/sent"
    run kubectl create -f "$WORK/sent"
    assert_refused
    for part in "denied the request" "${@:2}"; do
        assert_equal "$(grep -cF -- "$part" <<<"$output")" $((2 * ${#KINDS[@]})) ||
            complain "refusals with: $part" "$output" || return 1
    done
}

POD_FIELDS='{
    hostNetwork: true, dnsPolicy: "ClusterFirstWithHostNet", shareProcessNamespace: true, enableServiceLinks: false,
    dnsConfig: {searches: ["example.com"]}, hostAliases: [{ip: "192.0.2.1", hostnames: ["store"]}],
    readinessGates: [{conditionType: "example.com/fabric"}], activeDeadlineSeconds: 600,
    resourceClaims: [{name: "fabric", resourceClaimTemplateName: "fabric"}],
    topologySpreadConstraints: [{topologyKey: "rack", whenUnsatisfiable: "ScheduleAnyway", maxSkew: 2}]}'
CONTAINER_FIELDS='{
    ports: [{name: "metrics", containerPort: 9400, hostPort: 9400, protocol: "TCP"}], workingDir: "/run", tty: true,
    terminationMessagePolicy: "FallbackToLogsOnError", lifecycle: {preStop: {exec: {command: ["checkpoint"]}}}} +
    ({timeoutSeconds: 2, periodSeconds: 5, successThreshold: 1, failureThreshold: 9} as $timing | {
        startupProbe: ($timing + {exec: {command: ["started"]}}), livenessProbe: ($timing + {tcpSocket: {port: "metrics"}}),
        readinessProbe: ($timing + {httpGet: {path: "/", port: 9400, scheme: "HTTP"}})})'
EVERY_FIELD="$POD_FIELDS + {containers: [$CONTAINER_FIELDS]}"
FIELDS_SET="def only(\$fields): with_entries(select(.key | in(\$fields)));
    .spec | only($POD_FIELDS) + {containers: [.containers[0] | only($CONTAINER_FIELDS)]}"

@test "a policy or an override sets networking, ports, claims, spreading, hooks and probes, down to a TrainJob's Pods" {
    use_both "{defaults: [$(query "$EVERY_FIELD + {name: \"fields\"}" -n)]}"
    admit '., (named("own") | annotate("skip-defaults"; "fields") | overrides(['"$EVERY_FIELD"']))'
    assert_templates "$FIELDS_SET" "$EVERY_FIELD"
    create_as jobset-system:jobset-controller-manager <"$WORK/children"
    wait_for has_count pods 6
    assert_stored pods "[.items[] | $FIELDS_SET] | unique" "[$EVERY_FIELD]"
}

@test "lists combine by Kubernetes' merge keys, and an enforced field refuses another value" {
    use_both '{
        defaults: [{hostAliases: [{ip: 192.0.2.1, hostnames: [policy]}, {ip: 192.0.2.2, hostnames: [policy]}],
                    topologySpreadConstraints: [{topologyKey: rack, whenUnsatisfiable: ScheduleAnyway, maxSkew: 9},
                                                {topologyKey: rack, whenUnsatisfiable: DoNotSchedule, maxSkew: 9}],
                    containers: [{ports: [{containerPort: 80, name: policy}, {containerPort: 80, protocol: UDP, name: udp}],
                                  lifecycle: {preStop: {exec: {command: [policy]}}, postStart: {exec: {command: [policy]}}}}]}],
        enforced: [{dnsPolicy: Default}]}'
    admit 'templates.spec += {hostAliases: [{ip: "192.0.2.1", hostnames: ["mine"]}],
            topologySpreadConstraints: [{topologyKey: "rack", whenUnsatisfiable: "ScheduleAnyway", maxSkew: 1}]} |
        main += {ports: [{containerPort: 80, name: "mine"}], lifecycle: {preStop: {exec: {command: ["mine"]}}}}'
    assert_templates '.spec | .dnsPolicy, [.hostAliases[].hostnames[]], [.topologySpreadConstraints[].maxSkew],
            (.containers[0] | [.ports[].name], [.lifecycle | .preStop, .postStart | .exec.command[]])' \
        '"Default", ["mine", "policy"], [1, 9], ["mine", "udp"], ["mine", "policy"]'
    assert_all_refused 'named("other") | templates.spec.dnsPolicy = "ClusterFirstWithHostNet"' \
        'sets "ClusterFirstWithHostNet"' 'platform (enforced[0]) requires "Default"'
}

@test "each term of a condition picks its jobs, at its bounds, and all must hold" {
    use_both '{defaults: [
        {when: {requests: {"*/gpu": {min: 2, max: 4}}}, containers: [{env: [{name: SOME, value: "1"}]}]},
        {when: {requests: {"*/gpu": {max: 0}}}, containers: [{env: [{name: NONE, value: "1"}]}]},
        {when: {requests: {memory: {min: 1Gi}}}, containers: [{env: [{name: MEMORY, value: "1"}]}]},
        {when: {nodeSelector: {pool: [t4, "h*"]}}, containers: [{env: [{name: POOL, value: "1"}]}]},
        {when: {minPods: 4}, containers: [{env: [{name: WIDE, value: "1"}]}]}],
      enforced: [{when: {minPods: 4, nodeSelector: {pool: ["h*"]}, requests: {nvidia.com/gpu: {min: 1}}},
                  containers: [{env: [{name: ALL, value: "1"}]}]}]}'
    admit '(named("none") | templates.spec.initContainers[0].resources.requests.memory = "1024Mi"),
        (named("most") | main.resources.limits = {"nvidia.com/gpu": 4, memory: "1023Mi"} | templates.spec.nodeSelector.pool = "h100"),
        (named("more") | sized(4) | main.resources.limits = {"nvidia.com/gpu": 3, "amd.com/gpu": 2} | templates.spec.nodeSelector.pool = "a100"),
        (named("all") | sized(4) | overrides([{nodeSelector: {pool: "h200"}, containers: [{resources: {limits: {"nvidia.com/gpu": 2}}}]}]))'
    assert_templates 'values | keys' \
        '{none: ["MEMORY", "NONE"], most: ["POOL", "SOME"], more: ["WIDE"], all: ["ALL", "POOL", "SOME", "WIDE"]}[$name]'
}

assert_fabric_on_workers() {
    use_both '{defaults: [{when: {requests: {nvidia.com/gpu: {min: 8}}, minPods: 3}, hostNetwork: true,
        containers: [{resources: {limits: {vpc.amazonaws.com/efa: $(main.limits.nvidia.com/gpu)}}}]}]}'
    admit '(if .kind | IN("JobSet", "Job") then main else roles.Worker.template.spec.containers[0] end)
        .resources.limits["nvidia.com/gpu"] = 8'
    assert_templates '.spec | .hostNetwork, (.containers[0].resources.limits["vpc.amazonaws.com/efa"] | tostring)' \
        'if $role | IN("Launcher", "Master", "Chief") then null, "null" else true, "8" end'
}

@test "a condition is judged for each role, so a launcher with no GPU gets no device" {
    assert_fabric_on_workers
}

@test "each variable has the job's value, in a policy and in an override, and any other reference is left alone" {
    local text='$(job.name) $(job.namespace) $(job.kind) $(job.role) $(job.labels.example.com/team) $(main.image) $(main.limits.memory)'
    use_both '{enforced: [{metadata: {annotations: {policy: "'"$text"'", escaped: "$$(job.name) $(HOME)"}}}],
        defaults: [{containers: [{env: [{name: LEFT, value: "$(job.name) $$(job.name) $(HOME)"}]}]}]}'
    admit '.metadata.labels["example.com/team"] = "vision" | main.resources.limits.memory = "2048Mi" |
        overrides([{metadata: {annotations: {own: "'"$text"'"}}}])'
    assert_templates '(.metadata.annotations | .policy, .own, .escaped), values.LEFT' \
        '("run \($namespace) \($kind) \($role | ascii_downcase) vision example.com/train:1 2Gi" | ., .),
         "$(job.name) $(HOME)", "run $$(job.name) $(HOME)"'
}

@test "a TrainJob's spec.trainer is what conditions, variables and joins read" {
    use_both '{defaults: [{when: {requests: {nvidia.com/gpu: {min: 2}}}, containers: [{env: [
        {name: SEEN, value: "$(main.image) $(main.limits.nvidia.com/gpu)"}, {name: NO_PROXY, value: .svc, join: ","}]}]}]}'
    manifests . | query 'select(.kind | startswith("Train")) | (.spec.trainer // empty) +=
        {image: "mine:1", resourcesPerNode: {limits: {"nvidia.com/gpu": 2}}, env: variables({NO_PROXY: "store"})}' | kubectl create -f -
    run_trainjob run
    wait_for has_count pods 3
    assert_stored pods "$DEFINITIONS [.items[] | values | {SEEN, NO_PROXY}] | unique" '[{SEEN: "mine:1 2", NO_PROXY: "store,.svc"}]'
}

@test "a variable with no value costs a default that value, and refuses the job in any other source" {
    use_both '{
        defaults: [{containers: [{env: [{name: GROUP, value: $(job.labels.group)}, {name: KEPT, value: "1"}]}],
                    initContainers: [{name: report, image: report, args: [$(job.labels.group)]}]}],
        enforced: [{when: {minPods: 4}, nodeSelector: {team: $(job.labels.team)}}]}'
    admit .
    assert_templates 'values, [.spec.initContainers[].name]' '{KEPT: "1"}, ["download"]'
    assert_all_refused 'named("wide") | sized(4)' 'platform (enforced[0]) cannot be applied: $(job.labels.team) has no value'
    assert_all_refused 'named("own") | overrides([{nodeSelector: {cpus: "$(main.limits.cpu)"}}])' \
        'pod-spec-overrides[0] cannot be applied: $(main.limits.cpu) has no value'
}

@test "a job's own overrides may have conditions, but may not set what one reads" {
    use_both '{defaults: [{nodeSelector: {pool: h100}}]}'
    admit '(., (named("wide") | sized(4))) | overrides([
        {when: {minPods: 4}, containers: [{env: variables({WIDE: "$(job.name)"})}]},
        {when: {nodeSelector: {pool: ["h100"]}}, containers: [{env: variables({POOL: "1"})}]},
        {when: {requests: {cpu: {min: 1}}}, containers: [{env: variables({NEVER: "1"})}]}])'
    assert_templates values '{POOL: "1"} + if $name == "wide" then {WIDE: "wide"} else {} end'
    assert_all_refused 'named("circle") |
        overrides([{when: {minPods: 2}, nodeSelector: {zone: "a"}}, {when: {nodeSelector: {zone: ["a"]}}, hostIPC: true}])' \
        'nodeSelector[zone]'
}

@test "variables in a policy's and a job's claim templates reach the claims" {
    use_both '{volumeClaimTemplates: [
        {metadata: {name: cache, labels: {for: $(job.name)-$(job.role)}}, mountPath: /cache/$(job.name),
         spec: {storageClassName: $(job.labels.tier), accessModes: [ReadWriteOnce], resources: {requests: {storage: $(main.limits.memory)}}}},
        {metadata: {name: unfilled}, mountPath: /$(job.labels.absent),
         spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]}'
    kubectl create -f - <<<'{"apiVersion": "storage.k8s.io/v1", "kind": "StorageClass", "metadata": {"name": "fast"}, "provisioner": "example.com/disk"}'
    stores='.metadata.labels.tier = "fast" | main.resources.limits.memory = "3Gi" |
        claims([shared_claim("own") | .metadata.labels.for = "$(job.kind)" | .mountPath = "/$(job.namespace)"])'
    admit "$stores"
    assert_templates '[.spec.containers[0].volumeMounts[].mountPath] | sort' '["/cache/run", "/" + $namespace]'

    create_as jobset-system:jobset-controller-manager <"$WORK/children"
    submit pytorchjob torch "$DEFINITIONS $stores" && run_operator pytorchjob/torch
    wait_for has_count pods 6
    assert_stored pvc '[.items[] | [.metadata.labels.for, (.spec | .storageClassName, .resources.requests.storage)]] | unique' \
        '[(("PyTorchJob", "TrainJob") | [., null, "1Gi"]),
          (("run-node", "torch-master", "torch-worker") | [., "fast", "3Gi"])]'

    run submit pytorchjob split 'claims([shared_claim("own") | .metadata.labels.for = "$(job.role)"])'
    assert_refused "share one claim"
}

@test "a job with a generateName has the name that its variable had" {
    use_both '{enforced: [{containers: [{env: [{name: RUN, value: $(job.name)}]}]}]}'
    admit '.metadata = {generateName: "sweep-"}'
    assert_templates 'values.RUN, ($name | test("^sweep-[a-z0-9]{5}$"))' '$name, true'
    assert_json "$(jq -s . "$WORK/admitted")" 'map(.metadata.name) | unique | length' $((2 * ${#KINDS[@]}))
}

@test "a label or name that reads as a number, a boolean or null stays text" {
    use_both '{enforced: [{metadata: {labels: {a: $(job.labels.a), b: $(job.labels.b), name: $(job.name)}},
        nodeSelector: {c: $(job.labels.c)}, containers: [{args: [$(job.labels.d), $(job.labels.e), $(main.image)]}]}]}'
    admit 'named("null") | .metadata.labels = {a: "true", b: "1e3", c: "null", d: "0x1F", e: "010"} | main.image = "no" |
        overrides([{containers: [{env: variables({OWN: "$(job.labels.b)"})}]}])'
    assert_templates '(.metadata.labels | .a, .b, .name), (.spec | .nodeSelector.c, .containers[0].args[]), values.OWN' \
        '"true", "1e3", "null", "null", "0x1F", "010", "no", "1e3"'
}

HOSTILE='["x\", \"hostPID\": true, \"y\": \"", "x\nhostPID: true", "{hostPID: true}", "*a &a !!binary #", "\\u0022\\", "%s%n",
    "$(job.namespace) $(HOME) $$"]'

@test "hostile text in an image, a label or a name adds no field, and is not expanded again" {
    use_both '{enforced: [{metadata: {annotations: {copy: $(main.image)}}, containers: [{env: [{name: COPY, value: $(main.image)}]}]}],
        defaults: [{metadata: {annotations: {name: $(job.name), label: $(job.labels.a)}}}]}'
    admit "main.image = ($HOSTILE | join(\"\"))"
    assert_templates '.metadata.annotations.copy, values.COPY, .spec.hostPID' \
        "($HOSTILE"' | join("") | ., gsub("\\$"; "$$")), null'

    # The API server refuses such a label or name, but only after it has sent it to the webhook.
    for place in .metadata.name .metadata.labels.a; do
        run kubectl create --dry-run=server -f <(job jaxjob run "$place = ${HOSTILE}[0, 1, 2, 3, 4, 6]")
        assert_refused "is invalid"
        assert_lacks "$output" "(server dry run)" "Internal error"
    done
    mutated() { review_of >"$WORK/review.json" && patched_object "$WORK/review.json" "$(post_review mutate "$WORK/review.json")"; }
    plain=$(job jaxjob run '.metadata.labels.a = "a"' | mutated | query '[paths] | sort')
    for index in 0 1 2 3 4 5 6; do
        output=$(job jaxjob run "(.metadata | .name, .labels.a) = ${HOSTILE}[$index]" | mutated)
        assert_json "$output" '([paths] | sort), (.spec.jaxReplicaSpecs.Worker.template.metadata.annotations | .name, .label)' \
            "$plain, ${HOSTILE}[$index, $index]"
    done
}

@test "joined items are added where they are missing, and enforced ones must be among the job's" {
    use_both '{defaults: [{containers: [{env: [{name: NO_PROXY, value: ".svc,$(job.name),.local", join: ","}]}]}],
        enforced: [{containers: [{env: [{name: LD_PRELOAD, value: audit.so, join: ":"}]}]}]}'
    admit '., (named("own") | main.env = variables({NO_PROXY: "store,.local", LD_PRELOAD: "mine.so"}) |
        overrides([{containers: [{env: [{name: "NO_PROXY", value: "cache", join: ","}]}]}]))'
    assert_templates 'values, [.spec.containers[0].env[].join // empty]' \
        '{run: {NO_PROXY: ".svc,run,.local", LD_PRELOAD: "audit.so"},
          own: {NO_PROXY: "store,.local,cache,.svc,own", LD_PRELOAD: "mine.so:audit.so"}}[$name], []'
    assert_all_refused 'named("secret") | main.env = [{name: "LD_PRELOAD", valueFrom: {secretKeyRef: {name: "a", key: "a"}}}]' \
        'env[LD_PRELOAD]'
}

@test "a default's capabilities join the job's, and enforced ones are that set in any order" {
    use_both '{defaults: [{containers: [{securityContext: {capabilities: {add: [IPC_LOCK, SYS_NICE]}}}]}],
        enforced: [{containers: [{securityContext: {capabilities: {drop: [NET_RAW, MKNOD]}}}]}]}'
    admit 'main.securityContext.capabilities = {add: ["SYS_PTRACE", "SYS_NICE"], drop: ["MKNOD", "NET_RAW"]}'
    assert_templates '.spec.containers[0].securityContext.capabilities | map_values(sort)' \
        '{add: ["IPC_LOCK", "SYS_NICE", "SYS_PTRACE"], drop: ["MKNOD", "NET_RAW"]}'
    assert_all_refused 'named("fewer") | main.securityContext.capabilities.drop = ["MKNOD"]' capabilities.drop
}

@test "a job declines named defaults but no enforced entry, and messages use the names" {
    use_both '{defaults: [{name: logs, initContainers: [{name: shipper, image: shipper, restartPolicy: Always}]},
                          {name: proxy, when: {minPods: 2}, containers: [{env: [{name: PROXY, value: "1"}]}]},
                          {name: debug, containers: [{env: [{name: DEBUG, value: "1"}]}]}],
        enforced: [{name: network, containers: [{env: [{name: NETWORK, value: eth1}]}]}]}'
    admit '., (named("declines") | annotate("skip-defaults"; "logs, proxy,network,debgu"))'
    assert_templates '[.spec.initContainers[].name], (values | keys)' \
        'if $name == "run" then ["download", "shipper"], ["DEBUG", "NETWORK", "PROXY"] else ["download"], ["DEBUG", "NETWORK"] end'
    assert_contains "$(<"$WORK/warnings")" '"network" is enforced' 'did you mean "debug"?'
    assert_all_refused 'named("other") | main.env = variables({NETWORK: "ib0"})' 'platform (enforced[network])'
}

# use_edition NAME: from the cluster, and with no restart.
use_edition() {
    kubectl apply -f - <<EOF
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: $NAMESPACE}
spec:
  match: {namespaces: [$NAMESPACE]}
  defaults:
  - {when: {minPods: 4}, hostNetwork: true, dnsPolicy: ClusterFirstWithHostNet, containers: [{ports: [{containerPort: 9400}]}]}
  - containers:
    - env: [{name: NO_PROXY, value: "$1,\$(job.labels.team)", join: ","}]
      securityContext: {capabilities: {add: [IPC_LOCK]}}
  enforced:
  - {when: {minPods: 4}, containers: [{env: [{name: WIDE, value: $1}]}]}
  - metadata: {labels: {edition: $1, team: \$(job.labels.team)}}
EOF
    wait_for is_edition "$1"
}

is_edition() { submit job probe '.metadata.labels.team = "a"' --dry-run=server -o json | grep "\"edition\": \"$1\""; }

# assert_settled CREATE AGAIN: both are kubectl commands. The job `a` grows past minPods, and `b` shrinks below it.
assert_settled() {
    local create again settled step
    read -ra create <<<"$1"
    read -ra again <<<"$2"
    # edition PODS_OF_A PODS_OF_B TEAM. A Job cannot be replaced if its selector is generated, nor safely while
    # a controller writes to it.
    edition() {
        manifests '((named("a") | sized('"$1"')), (named("b") | sized('"$2"'))) | .metadata.labels.team = "'"$3"'" |
            main += {env: variables({NO_PROXY: "store"}), securityContext: {capabilities: {add: ["SYS_NICE"]}}} |
            overrides([{when: {minPods: 4}, containers: [{env: variables({OWN: "$(job.labels.team)"})}]}]) |
            if .kind == "Job" then {run: .metadata.name} as $labels | templates.metadata += {$labels} |
                .spec += {manualSelector: true, selector: {matchLabels: $labels}, managedBy: "example.com/nobody"} else . end'
    }
    outcome() {
        query '.items[]? // . | select(.kind != "TrainingRuntime") |
            {kind, name: .metadata.name, plan: plan, values: [if .kind == "TrainJob" then .spec.runtimePatches else templates end]}'
    }
    use_edition first
    settled=$(edition 3 4 vision | kubectl "${create[@]}" -f - -o json | outcome)
    assert_json "$(query 'select(.kind != "TrainJob") | [.name, (.values[] | .spec.containers[0] | env_values)]' <<<"$settled" |
        jq -s 'map(unique) | unique')" . \
        '[["a", {NO_PROXY: "store,first,vision"}], ["b", {NO_PROXY: "store,first,vision", WIDE: "first", OWN: "vision"}]]'
    for step in "4 3 vision" "3 4 speech" policy; do
        [[ $step != policy ]] || { use_edition second && step="3 4 vision"; }
        # Trainer's CRD lets no TrainJob change its size.
        # shellcheck disable=SC2086
        edition $step | query 'select(.kind != "TrainingRuntime") | (.spec.trainer // empty).numNodes = {a: 3, b: 4}[.metadata.name]' |
            kubectl "${again[@]}" --warnings-as-errors -f - -o json >"$WORK/again"
        diff <(echo "$settled") <(outcome <"$WORK/again")
    done
}

@test "applying a manifest again changes no value, after a resize, a new label or a new policy" {
    assert_settled apply apply
}

@test "nor does a server-side apply" {
    assert_settled "apply --server-side" "apply --server-side"
}

@test "nor does a replace" {
    assert_settled create replace
}

@test "nor do kubectl scale and kubectl label" {
    use_edition first
    submit pytorchjob run '.metadata.labels.team = "vision"'
    before=$(stored pytorchjob/run '[templates, plan]')
    kubectl scale pytorchjob/run --replicas 8
    kubectl label pytorchjob/run team=speech --overwrite --warnings-as-errors
    assert_stored pytorchjob/run '[templates, plan]' "$before"
}

@test "both kinds of policy are stored with every field" {
    spec=$(query '{priority: 0, onViolation: "Deny", help: "Ask",
        defaults: [('"$EVERY_FIELD"') + {name: "fields"}],
        enforced: [{name: "rest", when: {minPods: 2, nodeSelector: {pool: ["h*"]}, requests: {"*/gpu": {min: 1, max: "8"}}},
            containers: [{env: [{name: "A", value: "$(job.name)", join: ","}], resources: {limits: {"a.io/b": "$(main.limits.cpu)"}}}],
            job: {labels: {a: "b"}, annotations: {a: "b"}, suspend: true, ttlSecondsAfterFinished: 0, activeDeadlineSeconds: 1}}],
        rules: {maxPods: 1, trustClusterPolicies: true, constraints: [
            {name: "size", path: "containers[*].resources.limits[cpu]", required: true, min: 0.5, max: "2", message: "Less"},
            {path: "priorityClassName", in: ["a*"], notIn: ["ab"], targetJobs: ["Worker"], when: {minPods: 2}},
            {path: "hostPID", forbidden: true}]},
        exceptions: [{match: {namespaces: ["a"], kinds: ["Job"], selector: {matchLabels: {a: "b"}}, namespaceSelector: {matchLabels: {a: "b"}}},
            waive: ["maxPods", "size", "rest"], expires: "2999-01-01T00:00:00Z", reason: "a trial"}]}' -n)
    output=$(jq '{apiVersion: "trainhook.io/v1alpha1", kind: ("", "Cluster" | . + "TrainingPolicy"), metadata: {name: "all"}, spec: .}' \
        <<<"$spec" | kubectl create -f - --dry-run=server -o json)
    assert_json "$output" .spec "$spec, $spec"
}

@test "kubectl explain describes each of those fields, for both kinds" {
    local kind place members member
    for kind in clustertrainingpolicy trainingpolicy; do
        while read -r place members; do
            run -0 kubectl explain "$kind.$place"
            for member in $members; do
                grep -A1 -P "^  $member\t" <<<"$output" | tail -n +2 | grep -P '^    (?!<no description>)\S' ||
                    complain "$kind.$place.$member has no description:" "$output"
            done
        done <<'EOF'
spec help exceptions
spec.defaults name when job hostNetwork dnsPolicy resourceClaims topologySpreadConstraints
spec.enforced name when job hostAliases readinessGates
spec.defaults.when requests nodeSelector minPods
spec.enforced.job labels annotations suspend ttlSecondsAfterFinished activeDeadlineSeconds
spec.defaults.containers ports lifecycle livenessProbe readinessProbe startupProbe
spec.enforced.containers.env join
spec.rules constraints trustClusterPolicies
spec.rules.constraints name path required forbidden in notIn min max message targetJobs when
spec.exceptions match waive expires reason
EOF
    done
}

# Last, since its CRD takes the place of v1's.
@test "conditions and variables serve an MPIJob v2beta1 too" {
    install_crds mpi-operator
    KINDS=(mpijob trainjob)
    DEFINITIONS='def v1($kind): sample($kind);
        def sample($kind): v1($kind) | if .kind == "MPIJob" then .apiVersion = "kubeflow.org/v2beta1" else . end;'$DEFINITIONS
    assert_fabric_on_workers
}
