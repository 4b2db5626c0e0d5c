# jobs.bash: making jobs, and acting as their controllers. Load it after lib. Every FILTER here is jq
# that may use the definitions in jobs.jq and controllers.jq.

# query FILTER [JQ_ARGUMENT...]
query() { jq -cS -L "$ROOT/test/e2e" "${@:2}" "include \"jobs\"; include \"controllers\"; $1"; }

# job KIND NAME [FILTER]: a small job, as JSON. KIND is in lower case.
job() { query "sample(\"$1\") | .metadata.name = \"$2\" | ${3:-.}" -n; }

# submit KIND NAME [FILTER [KUBECTL_FLAG...]]
submit() { job "$1" "$2" "${3:-.}" | kubectl create -f - "${@:4}"; }

# stored OBJECT [FILTER]: OBJECT is KIND/NAME, or KIND for a list.
stored() { kubectl get "$1" -o json | query "${2:-.}"; }

# assert_stored OBJECT FILTER EXPECTED
assert_stored() { assert_json "$(stored "$1" "$2")" . "$3"; }

# edit OBJECT FILTER [KUBECTL_FLAG...]: one update, by a merge patch of the fields that FILTER changes.
edit() {
    local patch
    # shellcheck disable=SC2016
    patch=$(stored "$1" '
        def since($old):
            if type == "object" and ($old | type) == "object" then
                . as $new | reduce (($old + .) | keys[] | select($old[.] != $new[.])) as $key
                    ({}; .[$key] = ($new[$key] | since($old[$key])))
            else . end;
        . as $old | '"$2"' | since($old)')
    [[ $patch == '{"'* ]] || complain "this changes nothing: $2" || return 1
    kubectl patch "$1" --type merge -p "$patch" "${@:3}"
}

# use_policies [SERVE_FLAG...]: restarts trainhook with the policies on standard input.
use_policies() {
    cat >"$WORK/policies.yaml"
    restart_trainhook --policies "$WORK/policies.yaml" "$@"
}

# use_policy SPEC: the same for one ClusterTrainingPolicy, named `platform`. SPEC is flow-style YAML.
use_policy() {
    use_policies <<EOF
{apiVersion: trainhook.io/v1alpha1, kind: ClusterTrainingPolicy, metadata: {name: platform}, spec: $1}
EOF
}

# end_pods KUBECTL_ARGUMENT...: deletes them, and says that they have ended, as their kubelet would.
end_pods() {
    local pod
    for pod in $(kubectl delete pod --wait=false -o name "$@"); do
        kubectl patch "$pod" --subresource status --type merge -p '{"status": {"phase": "Failed"}}'
        kubectl wait --for=delete "$pod"
    done
}

# has_count KIND COUNT: the namespace has this many.
has_count() { assert_stored "$1" '.items | length' "$2"; }

# create_as NAMESPACE:ACCOUNT [KUBECTL_FLAG...]: creates standard input with that service account's
# name, and every right.
create_as() {
    kubectl create -f - --as "system:serviceaccount:$1" --as-group system:masters "${@:2}"
}

as_operator() { create_as kubeflow:training-operator "$@"; }

# run_operator KIND/NAME, run_jobset NAME, run_trainjob NAME: what each controller does first.
# kube-controller-manager makes the Pods of the Jobs.
run_operator() { stored "$1" operator_pods | as_operator; }

run_jobset() {
    stored "jobset/$1" jobset_jobs | create_as jobset-system:jobset-controller-manager
}

run_trainjob() {
    local runtime
    runtime=$(stored "trainjob/$1" '.spec.runtimeRef | "\(.kind)/\(.name)"' | jq -r .)
    stored "trainjob/$1" "trainer_jobset($(stored "$runtime"))" |
        create_as kubeflow-system:kubeflow-trainer-controller-manager && run_jobset "$1"
}
