#!/usr/bin/env bats
# Replays the AdmissionReviews that the real controllers caused, in $TRAINHOOK_UPSTREAM/reviews.
# ranks.tsv there has each Pod's role, rank and count, and whether the Pod alone tells them.
# shellcheck disable=SC2016

load ../e2e/lib
load ../e2e/jobs
load replay

REVIEWS=$TRAINHOOK_UPSTREAM/reviews

setup_file() {
    start_cluster training-operator jobset trainer
    kubectl create -f "$TRAINHOOK_UPSTREAM/runtimes/trainer-2.3.yaml"
    start_trainhook
    register_webhooks
    ALONE=1 SERVER=alone start_trainhook --policies examples/policies
}

setup() { use_new_namespace; }

@test "with no API server, every review gets a valid answer whose patch applies" {
    local -x SERVER=alone
    for file in "$REVIEWS"/*/*.json; do
        echo "$file" >&2
        answer=$(post_review mutate "$file")
        patched_object "$file" "$answer" >"$WORK/patched.json"
        cat "$file" - <<<"$answer"
        jq --slurpfile patched "$WORK/patched.json" '.request.object = $patched[0]' "$file" | post_review validate
    done >"$WORK/exchanges.json"
    # Only a TrainJob and /scale cannot be judged without the cluster.
    assert_json "$(jq -s '[range(0; length; 3) as $at | .[$at].request as $request | .[$at + 1:$at + 3] |
        ($request.kind.kind | . != "TrainJob" and . != "Scale") as $judged | select(
            all(.apiVersion == "admission.k8s.io/v1" and .kind == "AdmissionReview" and
                (.response | .uid == $request.uid and has("patch") == has("patchType"))) and
            (.[0].response.allowed or ($judged | not)) and
            (.[1].response | .allowed == $judged and .patch == null) | not)]' "$WORK/exchanges.json")" . '[]'
}

@test "with no API server, a Pod that tells its rank gets it, and no other gets a wrong one" {
    local -x SERVER=alone
    for file in "$REVIEWS"/*/*-create-pod-*.json; do
        ranks_row "$file"
        jq ".request.object |= ($WITNESS)" "$file" >"$WORK/review.json"
        patched_object "$WORK/review.json" "$(post_review mutate "$WORK/review.json")"
    done >"$WORK/pods.json"
    assert_json "$(query '[range(0; length; 2) as $at | .[$at] as $row | .[$at + 1] |
        {pod: (.metadata | .name // .generateName), row: $row, got: place("witness")}]' -s <"$WORK/pods.json")" \
        '[length, map(select(if .row[3] == "pod" then .got != .row[:3]
            else [.got, .row] | transpose | any(.[0] != null and .[0] != .[1]) end))]' \
        "[$(tail -n +2 "$REVIEWS/ranks.tsv" | wc -l), []]"
}

@test "the seed case: RANK 0 to 3 and WORLD_SIZE 4, ahead of SHARD" {
    local -x SERVER=alone
    for file in "$REVIEWS"/xgboost-shards/*-pod-*.json; do
        patched_object "$file" "$(post_review mutate "$file")"
    done >"$WORK/pods.json"
    assert_json "$(query 'map(init("download") | [(env_values | .RANK, .WORLD_SIZE),
        (.env | map(.name) | index(["RANK"]) < index(["SHARD"]))])' -s <"$WORK/pods.json")" . \
        '[range(4) | ["\(.)", "4", true]]'
}

@test "through the API server, the Pods of the Training Operator get the ranks of ranks.tsv" {
    kubectl create serviceaccount mpi-v1-launcher
    replay jax mpi-v1 paddle-{collective,ps} pytorch-{elastic,master,workers} tf-{ps,single} xgboost-shards
}

@test "so do those of a Job and a JobSet" {
    replay indexed-job jobset
}

@test "so do those of TrainJobs, where the DeepSpeed launcher and its nodes are one group" {
    replay trainjob-{torch,torchtune,xgboost,deepspeed}
}

@test "the recorded TrainJobs' Pods get a policy's values and claims" {
    use_policy '{defaults: [{containers: [{env: [{name: NCCL_DEBUG, value: WARN}]}],
        initContainers: [{name: fetch, image: "example.com/fetch:1"}]}],
        volumeClaimTemplates: [{metadata: {name: own}, mountPath: /own,
            spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]}'
    replay trainjob-{torch,torchtune,deepspeed}
    assert_stored pods '[.items[] | [(.spec.containers[0] | env_values.NCCL_DEBUG), place("fetch") == place("witness")]] | unique' \
        '[["WARN", true]]'
    assert_stored pods '[.items[] | claim_at("/own")] | sort' "$(stored pvc '[.items[].metadata.name]')"
    has_count pvc 8
}

@test "the Pods of the MPI Operator get their ranks, and claims by the index in their names" {
    install_crds mpi-operator
    rm -rf "$KUBECACHEDIR"
    use_policy '{volumeClaimTemplates: [{metadata: {name: own}, mountPath: /own,
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]}'
    # The controller would have copied this from the merged template.
    WITNESS+=' | if .kind == "Pod" then .spec.volumes +=
        [{name: "own", persistentVolumeClaim: {claimName: "own.unresolved.trainhook.io"}}] else . end'
    replay mpi-v2beta1 mpi-launcher-works
    assert_stored pvc '[.items[].metadata.name]' \
        '["own-mpi-" + ("launcher-works-", "v2beta1-") + ("launcher-0", "worker-0", "worker-1")] | sort'
}

@test "the Pods of Trainer 2.0 get their ranks" {
    restart_trainhook
    install_crds trainer-2.0
    replay trainjob-2-0
}

@test "no recorded job was left out above" {
    assert_equal "$(sort -u "$WORK/replayed")" "$(find "$REVIEWS" -mindepth 1 -type d -printf '%f\n' | sort)"
}
