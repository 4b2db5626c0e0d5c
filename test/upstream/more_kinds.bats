#!/usr/bin/env bats
# Replays what the real KubeRay and Volcano sent, in $TRAINHOOK_UPSTREAM/more-kinds/reviews.
# shellcheck disable=SC2016

load ../e2e/lib
load ../e2e/jobs
load ../e2e/overlays
load replay

REVIEWS=$TRAINHOOK_UPSTREAM/more-kinds/reviews

setup_file() {
    start_cluster kuberay volcano
    start_with_overlays ray volcano
}

setup() { use_new_namespace; }

@test "the Pods of RayJobs and RayClusters get the role, rank and count of ranks.tsv" {
    replay rayjob rayjob-kueue raycluster-hosts raycluster-redis
}

@test "so do those of a Volcano Job" {
    replay volcano-pytorch
}

@test "no row was left out above" {
    assert_equal "$(sort -u "$WORK/ranked")" "$(tail -n +2 "$REVIEWS/ranks.tsv" | cut -f 1 | sort)"
}
