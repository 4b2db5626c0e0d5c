#!/usr/bin/env bats
# The set-up scripts, with stand-ins for what they would fetch, and the test runner itself.
# shellcheck disable=SC2016

load lib

# A copy of the scripts, and a PATH with only the basic utilities.
setup() {
    cd "$BATS_TEST_TMPDIR" || return
    cp -r "$ROOT/scripts" .
    mkdir path
    for program in bash cat curl dirname env grep install mkdir mktemp realpath rm sed sha256sum tar gzip tr uname; do
        ln -s "$(command -v "$program")" path
    done
}

bare() { env -i PATH="$PWD/path" "$@"; }

# fake FILE SCRIPT
fake() { mkdir -p "${1%/*}" && printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"; }

fake_kubernetes() {
    for program in kube-apiserver kube-controller-manager kubectl; do fake "$1/$program" "echo $2"; done
}

@test "install-packages asks apt only for what is missing" {
    fake path/apt-get 'echo "apt-get $*"'
    fake path/sudo '"$@"'
    run -0 bare scripts/install-packages client
    assert_contains "$output" " update" "install -y --no-install-recommends jq"
    assert_lacks "$output" curl
    fake path/jq :
    run -0 bare scripts/install-packages client
    assert_equal "$output" ""
}

@test "without apt it names what is missing" {
    run -1 bare scripts/install-packages client
    assert_contains "$output" "no apt-get" jq
}

@test "install-tools passes over a lone kubectl and a folder of mixed releases" {
    fake path/etcd :
    fake path/kubectl 'echo v1.20.0'
    fake path/micromamba 'echo "micromamba $*"'
    fake_kubernetes assets v1.34.1
    run -0 bare KUBEBUILDER_ASSETS="$PWD/assets" scripts/install-tools kubernetes etcd
    assert_equal "$output" ""
    fake assets/kubectl 'echo v1.32.0'
    run -0 bare KUBEBUILDER_ASSETS="$PWD/assets" scripts/install-tools kubernetes etcd
    assert_contains "$output" "Looking past KUBEBUILDER_ASSETS" "-c conda-forge kubernetes-server=1.34"
}

@test "without conda it downloads the release, and installs nothing if a checksum is wrong" {
    fake path/etcd :
    fake path/uname.new 'echo x86_64' && mv path/uname.new path/uname
    release=mirror/v$(sed -n 's/^KUBERNETES=\([^ ]*\).*/\1/p' scripts/install-tools)/bin/linux/amd64
    fake_kubernetes "$release" v1.34.1
    for file in "$release"/*; do sha256sum "$file" | cut -d ' ' -f 1 >"$file.sha256"; done

    run -0 bare KUBERNETES_MIRROR="file://$PWD/mirror" scripts/install-tools kubernetes etcd
    assert_equal "$(.tools/kubernetes/bin/kubectl)" v1.34.1
    rm -r .tools
    echo damaged >>"$release/kubectl"
    run -1 bare KUBERNETES_MIRROR="file://$PWD/mirror" scripts/install-tools kubernetes etcd
    assert_contains "$output" "kubectl does not match its checksum"
    [[ ! -e .tools/kubernetes ]]
}

@test "Helm comes out of its archive, and an older one on PATH is passed over" {
    fake path/helm 'echo v3.19.0'
    fake path/uname.new 'echo x86_64' && mv path/uname.new path/uname
    fake linux-amd64/helm 'echo v4.0.0'
    archive=helm-v$(grep -oP ' HELM=\K\S+' scripts/install-tools)-linux-amd64.tar.gz
    tar -czf "$archive" linux-amd64
    sha256sum "$archive" >"$archive.sha256"
    bare HELM_MIRROR="file://$PWD" scripts/install-tools helm
    assert_equal "$(bare scripts/with-tools helm -- helm)" v4.0.0
}

# inner_file SETUP_FILE TEST: inner.bats, which uses the library.
inner_file() {
    printf '%s\n' "load $ROOT/test/e2e/lib" "setup_file() { $1; }" '@test "inner" {' "$2" '}' >inner.bats
}

run_tests() { env -i PATH="${PATH//"$BATS_LIBEXEC:"/}" TRAINHOOK_PROGRAM="$TRAINHOOK_PROGRAM" scripts/run-tests "$@"; }

@test "the runner adds up Check and Bats, and fails on a crash or a skipped test" {
    fake ./good 'echo "100%: Checks: 3, Failures: 0, Errors: 0"'
    fake ./bad 'echo "40%: Checks: 5, Failures: 2, Errors: 1"; exit 1'
    fake ./crash 'exit 99'
    inner_file : true
    run -0 run_tests ./good inner.bats
    assert_equal "${lines[-1]} ${#lines[@]}" "4 passed, 0 failed 3"
    run -1 run_tests ./bad ./crash ./good
    assert_equal "${lines[-1]}" "5 passed, 4 failed"
    assert_contains "$output" "FAIL ./bad" "Failures: 2" "Not passed: ./crash"
    inner_file : skip
    run -1 run_tests ./good inner.bats
    assert_equal "${lines[-1]}" "3 passed, 0 failed, 1 skipped"
}

@test "the runner runs files side by side" {
    fake ./first 'touch one; until [ -e two ]; do sleep 0.1; done; echo "100%: Checks: 1, Failures: 0, Errors: 0"'
    fake ./second 'touch two; until [ -e one ]; do sleep 0.1; done; echo "100%: Checks: 1, Failures: 0, Errors: 0"'
    run -0 timeout 60 env TEST_JOBS=2 scripts/run-tests ./first ./second
}

@test "a server that dies, or a sanitizer's report, fails its file" {
    inner_file start_trainhook true
    run -0 run_tests inner.bats
    inner_file start_trainhook 'stop_process trainhook KILL'
    run -1 run_tests inner.bats
    assert_contains "$output" "trainhook ended with status 137"
    inner_file : 'echo "ERROR: AddressSanitizer" >"$WORK/sanitizer.1"'
    run -1 run_tests inner.bats
    assert_contains "$output" AddressSanitizer
}
