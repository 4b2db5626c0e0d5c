#!/usr/bin/env bats
# What a newcomer does, in a fresh clone of the last commit: make, make run, make demo, make install.
# shellcheck disable=SC2016

load lib

CLONE=$WORK/clone

# The clone has no .tools of its own, so it is given this run's programs.
MAKE=(env -u WORK -u TRAINHOOK_PROGRAM "KUBEBUILDER_ASSETS=$WORK/bin" make --no-print-directory -C "$CLONE")

setup_file() {
    use_tools
    git clone --quiet "$ROOT" "$CLONE"
}

@test "plain make builds the program and installs nothing" {
    run -0 "${MAKE[@]}" --dry-run
    assert_lacks "$output" install- apt-get
    "${MAKE[@]}" --silent -j "$(nproc)"
    "$CLONE/build/trainhook" --help
    assert_equal "$(git -C "$CLONE" status --porcelain)" ""
}

@test "make run serves the example policies, and the README's curl gets the patch that it shows" {
    port=$(port_of run)
    spawn run "${MAKE[@]}" run LISTEN="127.0.0.1:$port"
    wait_until_up run curl -fsS --cacert "$CLONE/certs/ca.crt" "https://localhost:$port/readyz"

    block=$(doc_block README.md @examples/review.json)
    command=$(awk '/^\$ / { sub(/^\$ /, ""); more = 1 } more { print; more = /[\\|]$/ }' <<<"$block")
    shown=$(awk '/^\$ / { more = 1 } !more; more { more = /[\\|]$/ }' <<<"$block")
    cd "$CLONE"
    run -0 bash -eo pipefail -c "${command//:8443/:$port}"
    assert_equal "$output" "$shown"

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
        $'usr/bin/trainhook 755\nusr/share/man/man1/trainhook.1 644'
    "${MAKE[@]}" uninstall PREFIX=/usr DESTDIR="$WORK/staged root"
    assert_equal "$(find "$WORK/staged root" -type f)" ""
}

@test "installed to a prefix, serve and render work with the checkout gone" {
    "${MAKE[@]}" install PREFIX="$WORK/prefix"
    cp -r "$CLONE/examples" "$WORK"
    rm -rf "$CLONE"
    cd "$WORK"
    TRAINHOOK_PROGRAM=$WORK/prefix/bin/trainhook

    run -0 "$TRAINHOOK_PROGRAM" render -f examples/jobs/pytorch.yaml --policies examples/policies
    assert_contains "$output" NCCL_SOCKET_IFNAME
    start_trainhook --policies examples/policies
    assert_contains "$(post_review mutate examples/review.json | patch_of)" NCCL_SOCKET_IFNAME
    assert_contains "$(cat prefix/share/man/man1/trainhook.1)" serve render
}
