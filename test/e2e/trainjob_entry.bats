#!/usr/bin/env bats
# Edits to a TrainJob's own runtimePatches, ahead of the entry that trainhook has written.
# shellcheck disable=SC2016

load lib
load jobs
load trainjob

ZONES='def required($key; $value): {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution:
        {nodeSelectorTerms: [{matchExpressions: [{key: $key, operator: "In", values: [$value]}]}]}}};
    def go_west: (entries[0] | .. | select(. == "east")) = "west";
    def in_the_east: suspended = true | native("example.com/me"; "node"; {affinity: required("zone"; "east")});'

@test "an edit of native node terms reaches the Pods, beside a list that trainhook adds" {
    train run "$ZONES"' in_the_east | overrides([{affinity: {nodeAffinity: {
        preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {}}]}}}])'
    change run "$ZONES go_west"
    start run 2
    assert_stored pods '[.items[].spec.affinity.nodeAffinity | [length, (.. | .values? // empty)]] | unique' '[[2, ["west"]]]'
}

@test "an edit of node terms that the entry would hide is refused" {
    train run "$ZONES"' in_the_east | overrides([{affinity: required("gpu"; "a100")}])'
    run change run "$ZONES go_west"
    assert_refused nodeSelectorTerms "would have no effect"
}

@test "removing a toleration that the entry keeps draws a warning" {
    train run 'suspended = true | native("example.com/me"; "node"; {tolerations: [{key: "east", operator: "Exists"}]})'
    run -0 change run "$ZONES go_west"
    assert_contains "$output" "Warning: node: tolerations: a removed one stays"
}
