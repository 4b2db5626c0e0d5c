#!/usr/bin/env bats
# `render --pods` beside the recorded Pods, in $TRAINHOOK_UPSTREAM/reviews.

load ../e2e/lib

@test "--pods agrees with the Pods that the real controllers made" {
    local file role rank count runtimes preview pods=0
    while IFS=$'\t' read -r file role rank count _; do
        file=$TRAINHOOK_UPSTREAM/reviews/$file
        runtimes=$TRAINHOOK_UPSTREAM/runtimes/trainer-2.3.yaml
        [[ $file != */trainjob-2-0/* ]] || runtimes=${runtimes/%2.3.yaml/2.0.yaml}
        # One Pod was made after its job was scaled up.
        preview=$(jq '.request.object | (select(.spec.elasticPolicy).spec.pytorchReplicaSpecs.Worker.replicas) = 3' "${file%/*}"/01-*.json |
            trainhook render -f - -f "$runtimes" --policies test/upstream/preview/download.yaml --pods -o json)
        assert_equal "$file $(jq -cS --slurpfile review "$file" --arg role "$role" --arg rank "$rank" \
            --arg count "$count" -f test/upstream/preview/differences.jq <<<"$preview")" "$file {}"
        pods=$((pods + 1))
    done < <(tail -n +2 "$TRAINHOOK_UPSTREAM/reviews/ranks.tsv")
    ((pods > 50))
}
