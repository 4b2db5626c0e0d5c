#!/usr/bin/env bats
# trainhook.io/pip-packages on the images of test/node/python, as non-root with a read-only root file
# system. The jobs run side by side, from setup_file.

load lib

export WAIT_SECONDS=180
IMAGES=(system venv conda)
MOUNTS='configmap/wheels:/wheels:ro, configmap/code:/code:ro'

# The images have colours 1.0 and words 1.0, and no marks.
make_config_maps() (
    local make_wheel=$BATS_TEST_DIRNAME/python/make-wheel
    mkdir "$WORK/wheels"
    cd "$WORK/wheels" || exit
    PROGRAM=greet "$make_wheel" greeter 1.0 marks colours 'words>=2'
    "$make_wheel" marks 1.0
    "$make_wheel" colours 2.0
    "$make_wheel" words 2.0
    kubectl create configmap wheels --from-file .
    kubectl create configmap code --from-file "$BATS_TEST_DIRNAME/python/probe" --from-literal mine.py=
)

# submit NAME IMAGE PACKAGES SCRIPT [JQ_FILTER]: the filter changes the job, where `main` is its container.
submit() {
    jq -n --arg name "$1" --arg image "python:$2" --arg packages "$3" --arg script "$4" --arg mounts "$MOUNTS" '
        def main: .spec.template.spec.containers[0];
        {apiVersion: "batch/v1", kind: "Job",
         metadata: {$name, annotations: ({"trainhook.io/mounts": $mounts, "trainhook.io/pip-packages": $packages}
             | map_values(select(. != "")))},
         spec: {backoffLimit: 0, template: {spec: {restartPolicy: "Never", containers: [{
             name: "main", $image, command: ["sh", "-ec", $script],
             env: [{name: "PIP_NO_INDEX", value: "1"}, {name: "PIP_FIND_LINKS", value: "/wheels"}],
             securityContext: {runAsNonRoot: true, runAsUser: 1000, readOnlyRootFilesystem: true,
                 allowPrivilegeEscalation: false, capabilities: {drop: ["ALL"]}}}]}}}} | '"${5:-.}" |
        kubectl create -f -
}

setup_file() {
    local image greet='python3 -c "import greeter; greeter.main()"'
    local greet_mine='python3 -c "import greeter, mine; greeter.main()"'
    for image in "${IMAGES[@]}"; do ctr images import "${ARCHIVES:-build/node}/python-$image.tar"; done
    install_chart
    make_config_maps
    for image in "${IMAGES[@]}"; do
        submit "$image" "$image" greeter==1.0 'sh /code/probe'
        submit "plain-$image" "$image" '' 'sh /code/probe'
    done
    submit own-path venv greeter==1.0 "$greet_mine" 'main.env += [{name: "PYTHONPATH", value: "/code"}]'
    submit overwritten-path system greeter==1.0 "PYTHONPATH=/code $greet_mine"
    MOUNTS='' submit own-mounts system greeter==1.0 "$greet" '
        .spec.template.spec.volumes = [{name: "wheels", configMap: {name: "wheels"}}] |
        main.volumeMounts = [{name: "wheels", mountPath: "/wheels"}]'
    submit relative system ./marks-1.0-py3-none-any.whl 'python3 -c "import marks"' 'main.workingDir = "/wheels"'
}

# answer_of JOB QUESTION: what the probe said there.
answer_of() {
    [[ -e $WORK/$1.log ]] || { assert_ends Complete "$1" && echo "$output" >"$WORK/$1.log"; } || return 1
    grep "^$2: " "$WORK/$1.log" | cut -d ' ' -f 2-
    return "${PIPESTATUS[0]}"
}

# assert_answers QUESTION EXPECTED JOB...: names every job that differs.
assert_answers() {
    local job answer failed=0
    for job in "${@:3}"; do
        answer=$(answer_of "$job" "$1") && assert_equal "$job $1: $answer" "$job $1: $2" || failed=1
    done
    return "$failed"
}

@test "without the annotation, each image has its own Python and packages, and is locked down" {
    local plain=("${IMAGES[@]/#/plain-}")
    assert_answers python usr plain-system
    assert_answers python venv plain-venv
    assert_answers python conda plain-conda
    assert_answers user 1000 "${plain[@]}"
    assert_answers root-file-system "touch: cannot touch '/home/trainer/file': Read-only file system" "${plain[@]}"
    assert_answers package "ModuleNotFoundError: No module named 'greeter'" "${plain[@]}"
    assert_answers site-packages found "${plain[@]}"
    assert_answers pythonpath found "${plain[@]}"
    assert_answers user-site found plain-system plain-conda
    assert_answers sitecustomize True "${plain[@]}"
    assert_answers colours "1.0 1.0" "${plain[@]}"
    assert_answers words "1.0 1.0" "${plain[@]}"
}

@test "the package and its dependencies import" {
    assert_answers package hello "${IMAGES[@]}"
}

@test "its program runs" {
    assert_answers program hello "${IMAGES[@]}"
}

@test "the image's site-packages still import" {
    assert_answers site-packages found "${IMAGES[@]}"
}

@test "so does the image's PYTHONPATH" {
    assert_answers pythonpath found "${IMAGES[@]}"
}

@test "so does the user's ~/.local, which a virtualenv never had" {
    assert_answers user-site found system conda
}

@test "the image's sitecustomize still runs" {
    assert_answers sitecustomize True "${IMAGES[@]}"
}

@test "a dependency that the image satisfies is not installed again" {
    assert_answers colours "1.0 1.0" "${IMAGES[@]}"
    assert_answers colours-installed "" "${IMAGES[@]}"
}

@test "where the image's version is too old, the new one wins" {
    assert_answers words "2.0 2.0" "${IMAGES[@]}"
}

@test "/trainhook-pip/bin/python3 has the packages and the image's with no environment, as under sshd" {
    local image
    for image in "${IMAGES[@]}"; do
        assert_answers no-environment "2.0 $(answer_of "plain-$image" baked)" "$image"
    done
}

@test "a job with a PYTHONPATH of its own imports from it, and gets the packages" {
    assert_ends Complete own-path
    assert_equal "$output" hello
}

@test "so does a command that overwrites PYTHONPATH" {
    assert_ends Complete overwritten-path
    assert_equal "$output" hello
}

@test "the installer has the main container's mounts" {
    assert_ends Complete own-mounts
    assert_equal "$output" hello
}

@test "and its working directory" {
    assert_ends Complete relative
}
