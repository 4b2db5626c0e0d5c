#!/usr/bin/env bats
# The Helm steps of docs/install.md. The tests build on each other.

load lib

run_documented() { (cd "$WORK" && bash -e -c "$(doc_block docs/install.md "$1")"); }

setup_file() {
    ln -s "$ROOT/manifests" "$WORK"
    also_known_as "registry.example.com/trainhook:$(sed -n 's/^appVersion: //p' manifests/chart/Chart.yaml)"
    kubectl create namespace team-a
    kubectl create namespace team-b
}

@test "one command installs it for every namespace" {
    run_documented "--set image.repository"
    is_handled team-a
    is_handled team-b
    run ! is_handled trainhook-system
}

@test "the command of the notes lets jobs through, and the next upgrade undoes that" {
    bash -e -c "$(helm get notes trainhook -n trainhook-system | grep 'kubectl delete')"
    wait_for fails is_handled team-a
    run_documented "--set image.repository"
    wait_for is_handled team-a
}

@test "the other commands of the notes work" {
    kubectl apply -f examples/tutorial/policy.yaml
    run -0 bash -e -c "$(helm get notes trainhook -n trainhook-system | grep '^ *kubectl' | grep -v delete)"
    assert_contains "$output" "successfully rolled out" platform '"event":"decision"'
}

@test "uninstalling and installing again keeps the policies" {
    run_documented "helm uninstall"
    wait_for fails is_handled team-a
    run_documented "cat >values.yaml"
    kubectl get trainingpolicy platform
}

@test "a rollout reaches a namespace once it is labelled, and no other" {
    run ! is_handled team-a
    run kubectl apply -n team-a -f <(sed s/maxPods/maxPod/ examples/tutorial/policy.yaml)
    assert_refused 'did you mean "maxPods"'
    run_documented "kubectl label namespace team-a"
    wait_for is_handled team-a
    run ! is_handled team-b
}

@test "on the node's own network, with other ports and a policy from a file" {
    kubectl create configmap policies -n trainhook-system --from-file examples/policies/gpu-platform.yaml
    helm upgrade trainhook manifests/chart -n trainhook-system --wait --values - <<'END'
replicas: 1
hostNetwork: true
ports: {https: 9443, metrics: 9080}
extraArgs: [--policies=/etc/policies]
extraVolumes: [{name: policies, configMap: {name: policies}}]
extraVolumeMounts: [{name: policies, mountPath: /etc/policies}]
END
    assert_contains "$(curl -fsS http://127.0.0.1:9080/metrics)" 'trainhook_policies{source="files"} 1'
    gets_the_policy() { is_handled team-b | grep gpu-platform; }
    wait_for gets_the_policy
}

@test "an install in another namespace can take the policies over" {
    run_documented "helm uninstall"
    run -1 helm install other manifests/chart -n default
    helm install other manifests/chart -n default --take-ownership --wait >"$WORK/notes"
    grep WARNING "$WORK/notes"
    kubectl get trainingpolicy platform
    wait_for is_handled team-b
    helm uninstall other -n default --wait
}

@test "the last steps remove all that is left" {
    run_documented "kubectl delete crd"
    assert_equal "$(kubectl get crds,mutatingwebhookconfigurations,validatingwebhookconfigurations -o name)" ""
    run ! kubectl get secret -n trainhook-system trainhook-tls
}
