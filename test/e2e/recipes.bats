#!/usr/bin/env bats
# What docs/recipes.md promises of each recipe, through the API server: alone, and beside all others.
# shellcheck disable=SC2016

load lib
load jobs

RECIPES=examples/policies/recipes

names_in() { basename -s .yaml "$1"/*.yaml; }

# cap_until TIME
cap_until() { sed "s/expires: .*/expires: $1/" "$RECIPES/cap.yaml"; }

setup_file() {
    start_cluster training-operator mpi-operator jobset trainer
    kubectl create -f examples/trainjobs/runtimes.yaml
    for name in research-vision research-llm; do create_namespace "$name"; done
    cp -r "$RECIPES" "$WORK/recipes"
    cap_until 2999-01-01T00:00:00Z >"$WORK/recipes/cap.yaml"
    start_trainhook
    register_webhooks
}

DEFINITIONS='
    def pod: templates.spec;
    def main: pod.containers[0];
    def one_pod: if .kind == "Job" then .spec += {completions: 1, parallelism: 1}
        else roles |= {Worker: (.Worker | .replicas = 1)} end;
    def decline($names): annotate("skip-defaults"; $names);
    def as_kind($kind): {metadata} + sample($kind) |
        if $kind == "trainjob" then . else del(pod.initContainers) | main.image = "registry.example.com/train:1.0" end;
    def by_role(f): if .kind | IN("Job", "JobSet") then templates | f else roles | map_values(.template | f) end;
    def first: .spec.containers[0];
    def mounted($path): (first.volumeMounts[]? | select(.mountPath == $path).name) as $name |
        .spec.volumes[] | select(.name == $name) | del(.name);
    def named($name): [.spec.initContainers[]? | select(.name == $name)][0];'

# recipe NAME: the test's. Its job is then $WORK/job.json.
recipe() {
    name=$1
    to_json "examples/recipes/$1.yaml" >"$WORK/job.json"
}

# try CHANGE [KUBECTL_FLAG...]: a dry run of the recipe's job, after that filter.
try() { query "$DEFINITIONS $1" <"$WORK/job.json" | kubectl create --dry-run=server -f - "${@:2}"; }

# gives CHANGE FILTER EXPECTED
gives() {
    local stored
    stored=$(try "$1" -o json "${strictly[@]}")
    assert_json "$(query "$DEFINITIONS $2" <<<"$stored")" . "$3"
}

# refuses CHANGE PART...
refuses() {
    run try "$1"
    assert_refused "${@:2}"
}

# alone_and_together NAME: the test's `promises` hold under that recipe, with no warning, and under all.
alone_and_together() {
    recipe "$1"
    restart_trainhook --policies "$WORK/recipes/$1.yaml"
    strictly=(--warnings-as-errors)
    promises
    restart_trainhook --policies "$WORK/recipes"
    strictly=()
    promises
}

@test "the API server is asked about the Pods of these jobs" {
    recipe efa
    sed 's|efa: 32|efa: 0.5|' "$RECIPES/efa.yaml" | use_policies
    refuses . "Kubernetes would reject the Pod because of ClusterTrainingPolicy efa"
}

@test "efa: the roles that fill a node get adapters, and every role of a multi-node job the variables" {
    promises() {
        local efa='by_role(first | [(.resources.limits | .["vpc.amazonaws.com/efa"], .["hugepages-2Mi"] | values | tostring),
            env_values.FI_PROVIDER])'
        gives . "$efa" '{Launcher: ["efa"], Worker: ["32", "5Gi", "efa"]}'
        gives 'decline("efa"), roles.Worker.template.spec.containers[0].resources.limits["nvidia.com/gpu"] = 7' \
            "$efa.Worker" '["efa"], ["efa"]'
        gives 'del(main.resources.limits.memory)' "$efa.Worker" '["32", "efa"]'
        gives 'del(.metadata.labels)' "$efa" '{Launcher: [null], Worker: [null]}'
        gives '(main.resources | values) as $gpus | as_kind("job") | one_pod | main.resources = $gpus' "$efa" '[null]'
    }
    alone_and_together efa
}

@test "infiniband: GPU roles get the networks, a device and a capability beside their own" {
    promises() {
        local fabric='templates | [.metadata.annotations["k8s.v1.cni.cncf.io/networks"],
            (first | .resources.limits["rdma/ib"], .securityContext.capabilities.add[])] | map(values)'
        gives . "$fabric" '["ib0,ib1", "1", "SYS_PTRACE", "IPC_LOCK"]'
        gives 'one_pod, del(.metadata.labels), del(main.resources), decline("infiniband")' "$fabric" \
            'range(4) | ["SYS_PTRACE"]'
    }
    alone_and_together infiniband
}

@test "gpudirect: GPU roles get the host's network, a daemon that starts first and the libraries" {
    promises() {
        local direct='templates | [.spec.hostNetwork, (first | env_values.LD_LIBRARY_PATH), mounted("/usr/local/nvidia/lib64")]'
        gives . "$direct" '[true, "/opt/kernels/lib:/usr/local/nvidia/lib64", {hostPath: {path: "/home/kubernetes/bin/nvidia/lib64"}}]'
        gives 'pod.initContainers = [main | {name: "own", image}]' 'pod.initContainers[:2] | map([.name, .restartPolicy])' \
            '[["gpudirect", "Always"], ["own", null]]'
        gives 'one_pod, del(.metadata.labels), del(main.resources)' "($direct) + [templates | named(\"gpudirect\")]" \
            'range(3) | [null, "/opt/kernels/lib", null]'
        run -0 try 'decline("gpudirect")' -o json
        assert_contains "$output" "is enforced, so it cannot be declined" '"hostNetwork": true'
    }
    alone_and_together gpudirect
}

@test "gpudirect: rules that do not trust the platform blame the author for it" {
    recipe gpudirect
    grep -v trustClusterPolicies "$RECIPES/guardrails.yaml" | use_policies --policies "$RECIPES/gpudirect.yaml"
    refuses . "(allowedImages)" "(host-paths)" "(host-network)"
}

@test "shared-memory: /dev/shm may grow to the memory limit, and has no size where there is none" {
    promises() {
        local shm='by_role([mounted("/dev/shm").emptyDir])'
        gives . "$shm" '{Master: [{medium: "Memory"}], Worker: [{medium: "Memory", sizeLimit: "64Gi"}]}'
        gives 'decline("shared-memory")' "$shm" '{Master: [], Worker: []}'
        gives 'pod.volumes = [{name: "own", emptyDir: {}}] | main.volumeMounts = [{name: "own", mountPath: "/dev/shm"}]' \
            "[${shm}[], any(pod.volumes[]; .name == \"shm\")]" '[[{}], [{}], false]'
    }
    alone_and_together shared-memory
}

@test "gpu-tolerations: only a role that asks for a GPU tolerates its vendor's taint" {
    promises() {
        local keys='by_role([.spec.tolerations[]?.key])'
        gives . "$keys" '{Launcher: [], Worker: ["nvidia.com/gpu"]}'
        gives 'roles.Worker.template.spec.containers[0].resources.limits = ({"nvidia.com/mig-1g.5gb": 1}, {"amd.com/gpu": 1})' \
            "$keys.Worker" '["nvidia.com/gpu"], ["amd.com/gpu"]'
    }
    alone_and_together gpu-tolerations
}

@test "device-claim: the label picks one of the listed templates, and no other claim is allowed" {
    promises() {
        local claims='[pod.resourceClaims[]?.resourceClaimTemplateName, main.resources.claims[]?.name]'
        gives . "$claims" '["eight-gpus", "gpus"]'
        gives 'del(.metadata.labels), decline("device-claim")' "$claims" '[], []'
        gives 'as_kind("mpijob") | .apiVersion = "kubeflow.org/v2beta1"' 'by_role(.spec | has("resourceClaims"))' \
            '{Launcher: false, Worker: true}'
        refuses '.metadata.labels.devices = "all-gpus"' '"all-gpus"' "(device-templates)"
        refuses 'pod.resourceClaims = [{name: "own", resourceClaimName: "theirs"}]' "(shared-devices)"
    }
    alone_and_together device-claim
}

@test "preflight: a multi-node job's check asks for the GPUs of the main container" {
    promises() {
        local gpus='templates | named("preflight") | values |= .resources.limits["nvidia.com/gpu"]'
        gives . "$gpus" '"4"'
        # 64 in all is what the cap allows, so the check's are not counted again.
        gives '.spec += {completions: 8, parallelism: 8} | main.resources.limits["nvidia.com/gpu"] = 8' "$gpus" '"8"'
        gives 'one_pod, del(main.resources), decline("preflight")' "$gpus" 'null, null, null'
    }
    alone_and_together preflight
}

@test "run-names: every kind gets the tracker's variables and a folder of its name" {
    promises() {
        local names='[(templates | first) | (env_values | .WANDB_PROJECT, .WANDB_NAME, .WANDB_JOB_TYPE, .WANDB_RUN_GROUP),
            (.volumeMounts[] | select(.mountPath == "/output").subPath)]'
        gives . "$names" '["research-vision", "resnet-7", "worker", null, "resnet-7"]'
        gives . 'templates | mounted("/output")' '{persistentVolumeClaim: {claimName: "outputs"}}'
        gives '.metadata.labels.experiment = "lr" | as_kind("jaxjob", "jobset", "job")' "$names" \
            '("worker", "workers", "job") | ["research-vision", "resnet-7", ., "lr", "resnet-7"]'
        gives '.metadata |= {namespace, generateName: "run-"}' "($names) as \$all | [\$all[1, 4] == .metadata.name]" '[true, true]'
        gives 'decline("output-folder")' 'templates | [mounted("/output"), (first | env_values.WANDB_NAME)]' '["resnet-7"]'
    }
    alone_and_together run-names
}

@test "proxy: every container gets it, and the platform's hosts join the job's own" {
    promises() {
        gives . 'main | env_values.NO_PROXY' '"store.example.com,localhost,.svc,.cluster.local"'
        gives 'del(main.env) | pod.containers += [main | .name = "second"] | pod.initContainers = [pod.containers[0] | .name = "own"]' \
            '[pod | .containers[], .initContainers[] | env_values | [.HTTPS_PROXY, .NO_PROXY]] | unique' \
            '[["http://proxy.example.com:3128", "localhost,.svc,.cluster.local"]]'
        gives 'decline("proxy")' 'main | env_values | [.HTTPS_PROXY, .NO_PROXY]' '[null, "store.example.com"]'
    }
    alone_and_together proxy
}

@test "queue: a job of a listed kind that names no queue waits in gpu, with a week to run and a day to stay" {
    promises() {
        local queue='.metadata.labels["kueue.x-k8s.io/queue-name"]'
        local values="[$queue, suspended == true, (.spec.runPolicy // .spec | .activeDeadlineSeconds, .ttlSecondsAfterFinished)]"
        gives '., as_kind("pytorchjob")' "$values" 'range(2) | ["gpu", true, 604800, 86400]'
        gives 'as_kind("jobset")' "$values" '["gpu", true, null, 86400]'
        gives 'as_kind("trainjob")' "$values | del(.[2])" '["gpu", true, null]'
        gives "$queue = \"own\" | .spec.activeDeadlineSeconds = 60" "$values" '["own", true, 60, 86400]'
        gives 'decline("queue")' "$values" '[null, false, 604800, 86400]'
        gives 'as_kind("jaxjob")' "$values" '[null, false, null, null]'
    }
    alone_and_together queue
}

@test "log-shipper: every role gets the sidecar, unless the job declines it" {
    promises() {
        local shipper='by_role([named("log-shipper").restartPolicy, any(.spec.volumes[]?; .name == "logs"), mounted("/var/log/train")])'
        gives . "$shipper" '[null, false]'
        gives 'del(.metadata.annotations) | as_kind("pytorchjob")' "$shipper | .Master, .Worker" \
            'range(2) | ["Always", true, {emptyDir: {}}]'
    }
    alone_and_together log-shipper
}

@test "guardrails: authors may use the local disks and two priority classes" {
    promises() {
        gives '., pod.priorityClassName = "normal", del(pod.priorityClassName)' pod.priorityClassName '"low", "normal", null'
        refuses 'pod += {priorityClassName: "urgent", hostNetwork: true} | pod.volumes[0].hostPath.path += "/../../../etc" |
            main.image = "vendor.example.com/fluent-bit:3.1"' \
            "higher classes are for inference" "(host-network)" "(host-paths)" "(allowedImages)"
        assert_contains "${lines[-1]}" "Ask in the gpu-platform channel"
        # The label gains nothing for a role that the recipe leaves out.
        refuses '.metadata.labels.fabric = "gpudirect" | pod.hostNetwork = true |
            pod.volumes += [{name: "nvidia", hostPath: {path: "/home/kubernetes/bin/nvidia/lib64"}}]' \
            "(host-network)" "(host-paths)"
    }
    alone_and_together guardrails
}

@test "cap: 64 GPUs, but for one team until a date" {
    promises() {
        gives . .spec.parallelism 16
        gives '.metadata.namespace = "research-vision" | .spec.parallelism = 8' .spec.parallelism 8
        refuses '.metadata.namespace = "research-vision"' "ask for 128 in all" "allows 64"
    }
    alone_and_together cap
    cap_until 1971-01-01T00:00:00Z | use_policies
    refuses . "ask for 128 in all" "allows 64"
}

@test "outside research-* the recipes change nothing" {
    for file in examples/recipes/*.yaml; do to_json "$file"; done | jq 'del(.metadata.namespace)' >"$WORK/job.json"
    outcome() {
        { try . -o json >"$WORK/stored.json"; } 2>&1
        jq 'walk(objects |= with_entries(select(.key | test("uid$|Timestamp$") | not)))' "$WORK/stored.json"
    }
    plain=()
    for file in examples/policies/*.yaml; do plain+=(--policies "$file"); done
    restart_trainhook "${plain[@]}"
    run outcome
    before=$output
    assert_contains "$before" NCCL_SOCKET_IFNAME
    restart_trainhook --policies examples/policies
    run outcome
    diff <(echo "$before") <(echo "$output")
}

@test "every recipe has a job, an entry on the page and a test here" {
    all=$(names_in "$RECIPES" | sort)
    assert_equal "$(names_in examples/recipes | sort)" "$all"
    assert_equal "$(sed -nE 's|^\[Policy\]\(\.\./'"$RECIPES"'/(.*)\.yaml\), \[job\]\(\.\./examples/recipes/\1\.yaml\).*|\1|p' \
        docs/recipes.md | sort)" "$all"
    assert_equal "$(sed -n 's/^    alone_and_together //p' "$BATS_TEST_FILENAME" | sort)" "$all"
}
