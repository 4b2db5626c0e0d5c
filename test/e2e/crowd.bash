# crowd.bash: filling a cluster with the jobs of crowd.jq. It needs bulk.bash.

# crowd FILTER
crowd() { jq -cn -L "$ROOT/test/e2e" "include \"crowd\"; $1"; }

# Leaves the policy that the jobs do not have in $WORK/new.json.
start_crowded_cluster() {
    local namespace
    start_cluster training-operator jobset trainer
    kubectl create -f "$ROOT/examples/trainjobs/runtimes.yaml" >/dev/null
    for namespace in $(crowd crowd_namespaces | jq -r .); do create_namespace "$namespace"; done
    crowd old_policy >"$WORK/old.json"
    crowd new_policy >"$WORK/new.json"
    start_trainhook --policies "$WORK/old.json" --pod-check off
    register_webhooks
    kubectl delete -f "$ROOT/scripts/lib/probe.yaml" >/dev/null
}

# add_jobs FIRST END
add_jobs() {
    crowd "{object: crowd($1; $2)}" | create_all |
        jq -c 'select(.refusal) | {cause: .refusal.message, example: .object.metadata.name}' | assert_no_faults
}

# check_audit REPORT COUNT: it has that many jobs, and would refuse exactly the planted ones.
check_audit() {
    assert_json "$(<"$1")" '.jobs | [length, (map(select(.verdict == "refused").name) | sort), (map(.plan) | unique)]' \
        "[$2, $(crowd "[crowd(0; $2).metadata.name | select(startswith(\"planted\"))] | sort"), [\"outdated\"]]"
}
