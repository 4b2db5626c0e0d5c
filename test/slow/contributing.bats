#!/usr/bin/env bats
# Adds the made-up kind of CONTRIBUTING.md to a copy of the source, step by step as that page says.
# shellcheck disable=SC2016

load ../e2e/lib
load ../e2e/jobs

COPY=$WORK/copy
TOY=jobs.toys.example.com

add_the_kind() {
    doc_block CONTRIBUTING.md '.title = "ToyJob"' >"$WORK/description"
    awk -v file="$WORK/description" '/^ *NULL,$/ { system("cat " file) } 1' "$ROOT/src/kinds/kinds.c" >src/kinds/kinds.c
    doc_block CONTRIBUTING.md 'ToyJob: {' >>manifests/chart/kinds.yaml
    sed -i '/^kinds:/s/]/, ToyJob]/' manifests/chart/values.yaml
    jq '.properties.kinds.items.enum += ["ToyJob"]' "$ROOT/manifests/chart/values.schema.json" >manifests/chart/values.schema.json
    MAKEFLAGS=-j$(nproc) bash -c "$(doc_block CONTRIBUTING.md 'make all manifests')"
}

setup_file() {
    start_cluster
    mkdir "$COPY"
    cp -r Makefile include manifests scripts src "$COPY"
    [[ ! -e .tools ]] || ln -s "$ROOT/.tools" "$COPY"
    (cd "$COPY" && add_the_kind)
    doc_block CONTRIBUTING.md 'apiVersion: toys' >"$WORK/toy.yaml"
    sed 's/mpijobs/jobs/; s/MPIJob/Job/; s/kubeflow.org/toys.example.com/; s/v2beta1/v1/' test/crds/mpi-operator.yaml >"$WORK/crd.yaml"
    apply_crds "$WORK/crd.yaml"
    cat >"$WORK/policies.yaml" <<END
{apiVersion: trainhook.io/v1alpha1, kind: ClusterTrainingPolicy, metadata: {name: toys},
 spec: {match: {kinds: [ToyJob]}, defaults: [{nodeSelector: {pool: toys}}], rules: {maxPods: 3}}}
---
{apiVersion: trainhook.io/v1alpha1, kind: ClusterTrainingPolicy, metadata: {name: batch},
 spec: {match: {kinds: [Job]}, defaults: [{nodeSelector: {batch: "true"}}]}}
END
    ROOT=$COPY TRAINHOOK_PROGRAM=$COPY/build/trainhook start_trainhook --policies "$WORK/policies.yaml"
    ROOT=$COPY register_webhooks
}

setup() { use_new_namespace; }

# toy [FILTER]
toy() {
    to_json "$WORK/toy.yaml" | query 'claims([claim("own")]) |
        overrides([{targetJobs: ["crew"], containers: [{env: variables({SHIFT: "night"})}]}]) | '"${1:-.}"
}

run_controller() {
    stored "$TOY/demo" '. as $job | .spec.tasks[] | . as $task | range(.size) as $index | $task.pod |
        . + {apiVersion: "v1", kind: "Pod"} | .metadata.name = "demo-\($task.name)-\($index)" |
        .metadata.labels += {"toys.example.com/task": $task.name, "toys.example.com/index": "\($index)"} |
        .metadata.ownerReferences = [$job | {apiVersion, kind, controller: true} + (.metadata | {name, uid})]' |
        kubectl create -f -
}

@test "the description is all the code that was added" {
    run -1 diff -r "$ROOT/src" "$COPY/src"
    assert_equal "$(sed -n 's/^> //p; /^<\|^Only/p' <<<"$output")" "$(cat "$WORK/description")"
    diff -r "$ROOT/include" "$COPY/include"
}

@test "its Pods get overrides, its own kind's policy, ranks and claims" {
    toy | kubectl create -f -
    run_controller
    assert_stored pods '.items | map([place("fetch"), claim_at("/own"), (.spec.containers[0] | env_values), .spec.nodeSelector])' '[
        [["crew", "1", "3"], "own-demo-crew-0", {SHIFT: "night"}, {pool: "toys"}],
        [["crew", "2", "3"], "own-demo-crew-1", {SHIFT: "night"}, {pool: "toys"}],
        [["lead", "0", "3"], "own-demo-lead-0", {}, {pool: "toys"}]]'
    assert_stored persistentvolumeclaims \
        '.items | map(.metadata | [.labels["trainhook.io/job-kind"], .ownerReferences[0].apiVersion])' \
        '[range(3) | ["ToyJob", "toys.example.com/v1"]]'
}

@test "rules hold for it, at submit and on update" {
    run -1 kubectl create -f <(toy '.spec.tasks[1].size = 3')
    assert_contains "$output" "the job runs up to 4 Pods, but ClusterTrainingPolicy toys (maxPods) allows 3"
    toy | kubectl create -f -
    run -1 edit "$TOY/demo" '.spec.tasks[1].size = 3'
    assert_contains "$output" "(maxPods) allows 3"
}

@test "it shares no claim with a batch Job of its name" {
    toy 'claims([shared_claim("common")])' | kubectl create -f -
    run_controller
    run -1 submit job demo 'claims([shared_claim("common")])'
    assert_contains "$output" 'its label trainhook.io/job-kind is "ToyJob", not "Job"'
}

@test "render --pods shows its Pods" {
    run -0 "$COPY/build/trainhook" render -f <(toy) --pods -o json
    assert_json "$output" '[.pods[] | [.name, .env.fetch.TRAINHOOK_NODE_RANK, .claims.own]]' '[
        ["demo-lead-0", "0", "own-demo-lead-0"], ["demo-crew-0", "1", "own-demo-crew-0"],
        ["demo-crew-1", "2", "own-demo-crew-1"]]'
}
