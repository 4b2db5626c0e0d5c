#!/usr/bin/env bats
# The shorthands: a valid Pod comes of them, and the pip command really installs.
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

make_wheel() {
    mkdir -p wheel/greeting-1.0.dist-info
    echo 'TEXT = "hello from the wheel"' >wheel/greeting.py
    printf '%s\n' 'Metadata-Version: 2.1' 'Name: greeting' 'Version: 1.0' >wheel/greeting-1.0.dist-info/METADATA
    printf '%s\n' 'Wheel-Version: 1.0' 'Root-Is-Purelib: true' 'Tag: py3-none-any' >wheel/greeting-1.0.dist-info/WHEEL
    touch wheel/greeting-1.0.dist-info/RECORD
    (cd wheel && python3 -m zipfile -c ../greeting-1.0-py3-none-any.whl greeting.py greeting-1.0.dist-info)
}

# in_container CONTAINER_JSON COMMAND...: with only its env, and ./scratch where it mounts the pip volume.
in_container() {
    local variables
    mapfile -t variables < <(jq -r --arg scratch "$PWD/scratch" '
        (.volumeMounts[] | select(.name == "trainhook-pip").mountPath) as $path | .env[] | select(.value) |
        "\(.name)=\(if .value | startswith($path) then $scratch + .value[($path | length):] else .value end)"' <<<"$1")
    # The system's Python, since the shorthand does not support a virtualenv.
    env -i PATH="/usr/bin:$PATH" HOME=/nonexistent "${variables[@]}" "${@:2}"
}

@test "the pip init container's command installs a local wheel, which the main container imports" {
    cd "$BATS_TEST_TMPDIR"
    make_wheel
    mkdir scratch
    submit job pip 'annotate("pip-packages"; "greeting>=1.0") |
        templates.spec.containers[0].env = variables({PIP_NO_INDEX: "1", PIP_FIND_LINKS: "'"$PWD"'"})'
    wait_for has_count pods 3
    installer=$(stored pods '.items[0] | init("trainhook-pip")')
    main=$(stored pods '.items[0].spec.containers[0]')

    run -1 in_container "$main" python3 -c 'import greeting'
    mapfile -t command < <(jq -r '(.command + .args)[]' <<<"$installer")
    in_container "$installer" "${command[@]}"
    run -0 in_container "$main" python3 -c 'import greeting; print(greeting.TEXT, greeting.__file__)'
    assert_contains "$output" "hello from the wheel $PWD/scratch/"
}

@test "a requirement that is an option is refused" {
    run submit job pip 'annotate("pip-packages"; "numpy --index-url=https://example.com")'
    assert_refused trainhook.io/pip-packages --index-url
}
