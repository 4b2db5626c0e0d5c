#!/usr/bin/env bats
# What `make dist` makes, used outside the checkout. test/node runs the image.

load ../e2e/lib

VERSION=$(trainhook --version | cut -d ' ' -f 2)
DIST=$ROOT/build/dist/trainhook-$VERSION
SOURCE=$WORK/trainhook-$VERSION

setup_file() {
    use_tools helm
    bash -e -c "$(doc_block docs/install.md "make dist")"
}

@test "the source archive holds the tracked files and nothing else" {
    assert_equal "$(tar --list --file "$DIST-source.tar.gz")" "$(git ls-files | sed "s|^|trainhook-$VERSION/|")"
    tar --extract --file "$DIST-source.tar.gz" --directory "$WORK"
    assert_equal "$(readlink "$SOURCE/test/upstream/trainer-2.0.bats")" ../e2e/trainjob.bats
}

@test "built from it and installed, the program serves and renders with the source gone" {
    make -C "$SOURCE" -j "$(nproc)" install PREFIX="$WORK/prefix"
    cp -r "$SOURCE/examples" "$WORK"
    rm -rf "$SOURCE"
    cd "$WORK"
    TRAINHOOK_PROGRAM=$WORK/prefix/bin/trainhook

    run -0 "$TRAINHOOK_PROGRAM" render -f examples/jobs/pytorch.yaml --policies examples/policies
    assert_contains "$output" NCCL_SOCKET_IFNAME
    start_trainhook --policies examples/policies
    assert_contains "$(post_review mutate examples/review.json | patch_of)" NCCL_SOCKET_IFNAME
    assert_contains "$(cat prefix/share/man/man1/trainhook.1)" serve render
    assert_equal "$(prefix/bin/kubectl-trainhook --version)" "$("$TRAINHOOK_PROGRAM" --version)"
    assert_contains "$(prefix/bin/kubectl_complete-trainhook au)" audit
    cmp prefix/share/bash-completion/completions/trainhook "$ROOT/completions/trainhook.bash"
    cmp prefix/share/zsh/site-functions/_trainhook "$ROOT/completions/trainhook.zsh"
    make -C "$ROOT" uninstall PREFIX="$WORK/prefix"
    assert_equal "$(find prefix -not -type d)" ""
}

@test "the packaged chart renders as its source does, and asks for the image's name" {
    helm template trainhook "$DIST.tgz" >"$WORK/packaged.yaml"
    helm template trainhook manifests/chart | diff - "$WORK/packaged.yaml"
    name=$(tar --extract --to-stdout --file "$DIST-image.tar" manifest.json | jq -r '.[].RepoTags[] | select(contains("/library/"))')
    grep -x " *image: \"${name#*/library/}\"" "$WORK/packaged.yaml"
    grep -x " *image: \"${name#*/library/}\"" manifests/deployment.yaml
}
