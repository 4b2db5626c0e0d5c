#!/usr/bin/env bats
# The docs' sessions that need a cluster with the example policies. The tests build on each other.
# shellcheck disable=SC2016

load lib
load jobs
load live

setup() { :; }

# The pages show every age as 1s.
kubectl() {
    command kubectl "$@" | sed -E 's/(   )[0-9]s( +(yes|no)$|$)/\11s\2/; s/(   )[0-9]{2}s( +(yes|no)$|$)/\11s \2/'
    return "${PIPESTATUS[0]}"
}

# owned_by API_VERSION KIND: creates the job on standard input as that tool would.
owned_by() {
    to_json - | jq --arg apiVersion "$1" --arg kind "$2" '.metadata.ownerReferences =
        [{$apiVersion, $kind, name: "tool", uid: "11111111-2222-4333-8444-555555555555", controller: true}]' |
        as_alice kubectl create --dry-run=server --warnings-as-errors -f - -o json
}

@test "the policies' status is as operations.md shows" {
    follow docs/operations.md
}

@test "what was added, why a job is refused and where its disks are is as your-job.md shows" {
    follow docs/your-job.md
}

@test "a policy's effect on live jobs is as rollout.md shows" {
    follow docs/rollout.md
}

@test "the SDK's example makes a TrainJob that gets its values" {
    mkdir -p "$WORK/sdk/kubeflow/trainer"
    echo 'Annotations = dict' >"$WORK/sdk/kubeflow/trainer/options.py"
    cat >"$WORK/sdk/kubeflow/trainer/__init__.py" <<'EOF'
import json
CustomTrainer = dict
class TrainerClient:
    def get_runtime(self, name): return name
    def train(self, runtime, trainer, options):
        print(json.dumps({"apiVersion": "trainer.kubeflow.org/v1alpha1", "kind": "TrainJob",
            "metadata": {"name": "sdk", "annotations": options[-1]},
            "spec": {"runtimeRef": {"name": runtime}, "trainer": {"numNodes": trainer["num_nodes"]}}}))
EOF
    doc_block docs/submitting.md TrainerClient | PYTHONPATH=$WORK/sdk /usr/bin/python3 - | kubectl create --warnings-as-errors -f -
    assert_contains "$(squeezed "$(kubectl trainhook explain trainjob/sdk)")" \
        'nodeSelector[pool] trainhook.io/pod-spec-overrides[0] "a100"' "volumeMounts[/data] trainhook.io/mounts"
}

@test "the jobs of Katib's and Argo's examples get theirs" {
    let_alice_submit default
    run -0 owned_by kubeflow.org/v1beta1 Trial < <(to_json examples/tools/katib.yaml |
        jq '.spec.trialTemplate.trialSpec | .metadata.name = "trial"' | sed 's/${trialParameters.rate}/0.01/')
    assert_json "$(query 'templates.spec.containers[0] | env_values' <<<"$output")" .LEARNING_RATE '"0.01"'
    run -0 owned_by argoproj.io/v1alpha1 Workflow < <(to_json examples/tools/argo.yaml |
        jq -r '.spec.templates[0].resource.manifest' | sed 's/{{workflow.parameters.dataset}}/imagenet/')
    assert_json "$(query 'templates | claim_at("/data")' <<<"$output")" . '"imagenet"'
}
