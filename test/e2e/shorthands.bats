#!/usr/bin/env bats
# The shorthands: a valid Pod comes of them. The tests on the node run it.
# shellcheck disable=SC2016

load lib
load jobs

setup_file() {
    start_cluster training-operator
    start_controller_manager
    start_trainhook --policies examples/policies
    register_webhooks
}

setup() { use_new_namespace; }

@test "the example sets a working directory and an entry point, mounts its code and adds packages" {
    kubectl create --warnings-as-errors -f examples/jobs/no-new-image.yaml
    assert_stored pytorchjob/experiment 'templates.spec | {
        main: (.containers[0] | [.workingDir, .command, (.volumeMounts[] | select(.mountPath == "/workspace") | .name, .readOnly)]),
        code: (.volumes[] | select(.name == "configmap-experiment-code").configMap.name),
        pip: (.containers[0].image as $image | .initContainers[0] | [.name, .image == $image, .args])}' '{
        main: ["/workspace", ["python", "train.py"], "configmap-experiment-code", true],
        code: "experiment-code", pip: ["trainhook-pip", true, ["lightgbm==4.5.0", "scikit-learn>=1.5"]]}'
    stored pytorchjob/experiment 'operator_pod("Worker"; 0)' | as_operator
}

@test "a Pod gets the packages ahead of its own PYTHONPATH, even of one that a policy enforces" {
    use_policy '{enforced: [{containers: [{env: [{name: PYTHONPATH, value: /platform}]}]}]}'
    submit job pip 'annotate("pip-packages"; "numpy")' --warnings-as-errors
    wait_for has_count pods 3
    assert_stored pods '.items[0] | [.spec.containers[0], init("trainhook-pip") | env_values | [.PYTHONPATH, .PYTHONUSERBASE]]' \
        '[["/trainhook-pip/site:/platform", "/trainhook-pip"], ["/platform", null]]'
}

@test "a requirement that is an option is refused" {
    run submit job pip 'annotate("pip-packages"; "numpy --index-url=https://example.com")'
    assert_refused trainhook.io/pip-packages --index-url
}
