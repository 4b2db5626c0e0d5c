#!/usr/bin/env bats
# Rules as a person meets them through kubectl.

load lib

setup_file() {
    start_cluster training-operator
    cat >"$WORK/policies.yaml" <<'YAML'
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: limits}
spec:
  rules: {maxPods: 4, requiredLabels: [cost-center]}
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: soon}
spec:
  match: {namespaceSelector: {matchLabels: {rollout: early}}}
  rules: {allowedImages: ["mirror.example.com/*"]}
  onViolation: Warn
YAML
    start_trainhook --policies "$WORK/policies.yaml"
    register_webhooks
}

setup() { use_new_namespace; }

# job WORKERS [FILTER]
job() {
    jq -n --argjson workers "$1" '{
        apiVersion: "kubeflow.org/v1", kind: "PyTorchJob",
        metadata: {name: "train", labels: {"cost-center": "vision"}},
        spec: {pytorchReplicaSpecs: {Worker: {replicas: $workers, template: {spec: {
            containers: [{name: "pytorch", image: "registry.example.com/train:1.0"}]}}}}}} | '"${2:-.}"
}

workers() { kubectl get pytorchjob train -o 'jsonpath={.spec.pytorchReplicaSpecs.Worker.replicas}'; }

@test "one refusal lists every fault" {
    run kubectl create -f <(job 5 'del(.metadata.labels)')
    assert_refused \
        "metadata.labels[cost-center]: is not set, but ClusterTrainingPolicy limits (requiredLabels) requires it" \
        "spec: the job runs up to 5 Pods, but ClusterTrainingPolicy limits (maxPods) allows 4"
}

@test "kubectl shows a Warn policy's violation, in the namespaces that it selects" {
    run -0 kubectl create --dry-run=server -f <(job 1)
    assert_lacks "$output" Warning
    create_namespace early rollout=early
    run -0 kubectl create -n early -f <(job 1)
    assert_contains "$output" "Warning: Worker: containers[pytorch].image:" "soon (allowedImages)" created
}

@test "scaling is allowed up to maxPods and refused past it" {
    kubectl create -f <(job 2)
    kubectl scale pytorchjob train --replicas 4
    run kubectl scale pytorchjob train --replicas 5
    assert_refused "the job runs up to 5 Pods"
    assert_equal "$(workers)" 4
}

@test "a required label can be changed but not removed" {
    kubectl create -f <(job 1)
    kubectl label --overwrite pytorchjob train cost-center=speech
    run kubectl label pytorchjob train cost-center-
    assert_refused "metadata.labels[cost-center]: is not set"
}

@test "a job that is over a limit can be suspended, scaled down and deleted, but cannot grow" {
    kubectl create -f <(job 2)
    unregister_webhooks
    kubectl scale pytorchjob train --replicas 8
    register_webhooks

    kubectl patch pytorchjob train --type merge -p '{"spec": {"runPolicy": {"suspend": true}}}'
    kubectl scale pytorchjob train --replicas 7
    kubectl patch pytorchjob train --type merge -p '{"spec": {"pytorchReplicaSpecs": {"Worker": {"replicas": 6}}}}'
    run kubectl scale pytorchjob train --replicas 7
    assert_refused "the job runs up to 7 Pods"
    run kubectl patch pytorchjob train --type merge -p '{"spec": {"pytorchReplicaSpecs": {"Worker": {"replicas": 7}}}}'
    assert_refused "the job runs up to 7 Pods"
    assert_equal "$(workers)" 6
    kubectl delete pytorchjob train
}

@test "the reference's policy, with every field, gives a job its values" {
    job 1 '.metadata.labels.profile = "nccl"
        | .spec.pytorchReplicaSpecs.Worker.template.spec.containers[0].resources.limits.memory = "1Gi"' >"$WORK/job.json"
    kubectl label namespace "$NAMESPACE" tier=gpu -o json >"$WORK/namespace.json"
    run -0 trainhook render -f "$WORK/job.json" -f "$WORK/namespace.json" -n "$NAMESPACE" -o diff \
        --policies test/e2e/data/every-policy-field.yaml
    assert_contains "$output" "name: NCCL_DEBUG" "value: eth1" "mountPath: /scratch"
}
