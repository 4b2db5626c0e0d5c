#!/usr/bin/env bats
# What a newcomer does, in a fresh clone of the last commit: make, make run, make demo, make install.
# shellcheck disable=SC2016

load ../e2e/lib

CLONE=$WORK/clone

# The clone has no .tools of its own, so it is given this run's programs.
MAKE=(env -u WORK -u TRAINHOOK_PROGRAM "KUBEBUILDER_ASSETS=$WORK/bin" make --no-print-directory -C "$CLONE")

setup_file() {
    use_tools kubernetes etcd
    git clone --quiet "$ROOT" "$CLONE"
}

@test "plain make builds the program and installs nothing" {
    run -0 "${MAKE[@]}" --dry-run
    assert_lacks "$output" install- apt-get
    run -0 "${MAKE[@]}" -j "$(nproc)"
    assert_equal "$(grep -vxE '  (CC src/[a-z/]+/[a-z0-9_]+\.c|LD build/release/trainhook)' <<<"$output")" ""
    "$CLONE/build/trainhook" --help
    assert_equal "$(git -C "$CLONE" status --porcelain)" ""
}

@test "make run serves the example policies, says what to try, and the docs' curl gets the patch that they show" {
    port=$(port_of run)
    spawn run "${MAKE[@]}" run LISTEN="127.0.0.1:$port"
    wait_until_up run curl -fsS --cacert "$CLONE/certs/ca.crt" "https://localhost:$port/readyz"

    block=$(doc_block docs/server.md @examples/review.json)
    command=$(awk '/^\$ / { sub(/^\$ /, ""); more = 1 } more { print; more = /[\\|]$/ }' <<<"$block")
    shown=$(awk '/^\$ / { more = 1 } !more; more { more = /[\\|]$/ }' <<<"$block")
    cd "$CLONE"
    run -0 bash -eo pipefail -c "${command//:8443/:$port}"
    assert_equal "$output" "$shown"

    wait_for grep "Then .make demo" "$(log_of run)"
    run -1 bash -o pipefail -c "$(sed -n '/^trainhook is serving/,/^Then/s/^  //p' "$(log_of run)")"
    assert_contains "$output" '"pool": "a100"' 'beat "WARN"' 'requires "eth1"'

    stop_process run
    run -7 curl -sS "https://localhost:$port/readyz"
    assert_equal "$(git status --porcelain)" ""
}

@test "make demo shows a mutation, a refusal and the ranks, and leaves nothing behind" {
    mkdir "$WORK/tmp"
    TMPDIR=$WORK/tmp run -0 "${MAKE[@]}" demo
    assert_contains "$output" "NCCL_DEBUG=INFO" "node pool:       a100" 'requires "eth1"' maxPods
    for rank in 0 1 2; do
        assert_contains "$output" "RANK=$rank WORLD_SIZE=3  claim checkpoints-finetune-$rank"
    done
    assert_equal "$(ls -A "$WORK/tmp")" ""
    assert_lacks "$(ps -eo args)" "$WORK/tmp/"
}

@test "make install honours DESTDIR, and make uninstall takes it all back" {
    "${MAKE[@]}" install PREFIX=/usr DESTDIR="$WORK/staged root"
    assert_equal "$(find "$WORK/staged root" -type f -printf '%P %m\n' | sort)" \
        "usr/bin/trainhook 755
usr/share/bash-completion/completions/trainhook 644
usr/share/man/man1/trainhook.1 644
usr/share/zsh/site-functions/_trainhook 644"
    "${MAKE[@]}" uninstall PREFIX=/usr DESTDIR="$WORK/staged root"
    assert_equal "$(find "$WORK/staged root" ! -type d)" ""
}
