#!/usr/bin/env bats
# The sessions of docs/tutorial.md and README.md, word for word and in order.

load lib

@test "the tutorial prints what it shows, and leaves nothing of its own" {
    follow docs/tutorial.md
    assert_equal "$(kubectl get crds,mutatingwebhookconfigurations,pvc --all-namespaces -o name)" ""
}

@test "so does the README's example" {
    follow README.md
}
