#!/usr/bin/env bats
# The sessions of docs/tutorial.md and README.md, word for word and in order.

load lib

# follow PAGE
follow() {
    local block place mark subject count=0
    split_blocks "$1"
    while read -r block place _ mark subject; do
        [[ $place == "$1":* && "$mark $subject" == "tested test/node/tutorial.bats" ]] || continue
        run_console "$block" "$place" </dev/null || return 1
        ((++count))
    done <"$WORK/index"
    ((count > 0))
}

@test "the tutorial prints what it shows, and leaves nothing of its own" {
    follow docs/tutorial.md
    assert_equal "$(kubectl get crds,mutatingwebhookconfigurations,pvc --all-namespaces -o name)" ""
}

@test "so does the README's example" {
    follow README.md
}
