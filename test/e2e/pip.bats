#!/usr/bin/env bats
# The pip init container's command, run on this machine with a folder for its volume.

load lib

make_wheel() {
    local source=$BATS_TEST_TMPDIR/source info=greeting-1.0.dist-info
    mkdir -p "$source/$info" "$1"
    echo 'text = "hello from the wheel"' >"$source/greeting.py"
    printf '%s\n' 'Metadata-Version: 2.1' 'Name: greeting' 'Version: 1.0' >"$source/$info/METADATA"
    printf '%s\n' 'Wheel-Version: 1.0' 'Root-Is-Purelib: true' 'Tag: py3-none-any' >"$source/$info/WHEEL"
    touch "$source/$info/RECORD"
    (cd "$source" && /usr/bin/python3 -m zipfile -c "$1/greeting-1.0-py3-none-any.whl" greeting.py "$info")
}

# run_container JSON: its command and args with only its env, and $VOLUME in place of its mount.
run_container() {
    local words
    mapfile -t words < <(jq -r --arg volume "$VOLUME" '.volumeMounts[0].mountPath as $mount
        | (.env[] | "\(.name)=\(if .value == $mount then $volume else .value end)"), .command[], .args[]?' <<<"$1")
    env -i PATH=/usr/bin HOME="$BATS_TEST_TMPDIR" "${words[@]}"
}

@test "the main container imports what the init container installed" {
    VOLUME=$BATS_TEST_TMPDIR/volume
    mkdir "$VOLUME"
    make_wheel "$BATS_TEST_TMPDIR/wheels"
    pod=$(trainhook render -f - -o json <<YAML | jq .spec.template.spec
apiVersion: batch/v1
kind: Job
metadata:
  name: train
  annotations: {trainhook.io/pip-packages: "greeting>=1,<2"}
spec:
  template:
    spec:
      containers:
      - name: train
        image: python
        command: [python3, -c, "import greeting; print(greeting.text)"]
        env:
        - {name: PIP_NO_INDEX, value: "1"}
        - {name: PIP_FIND_LINKS, value: "$BATS_TEST_TMPDIR/wheels"}
YAML
    )
    main=$(jq '.containers[0]' <<<"$pod")
    run -1 run_container "$main"
    assert_contains "$output" "No module named 'greeting'"

    run_container "$(jq '.initContainers[0]' <<<"$pod")"
    run -0 run_container "$main"
    assert_equal "$output" "hello from the wheel"
    assert_contains "$(find "$VOLUME" -name greeting.py)" site-packages
}
