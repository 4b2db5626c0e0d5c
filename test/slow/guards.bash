# guards.bash: jobs with their children, and alice's edits of them. Load it after jobs and releases.
# All tests share one namespace, so each has job names of its own. Children start suspended, so that their
# first Pods come after whatever a test does.
# shellcheck disable=SC2016

RELEASE=test/releases/1

alice() { as_alice kubectl "$@"; }

# jobset_of RUNTIME_FILE [FILTER], jobs_of [FILTER]: as their controllers, for the job on standard input.
jobset_of() { query "trainer_jobset(\$runtime[0]) | ${2:-.}" --slurpfile runtime "$1" | create_as "$TRAINER" -o json; }
jobs_of() { query "jobset_jobs | .spec.suspend = true | ${1:-.}" | create_as "$JOBSET_CONTROLLER"; }

# make_jobs_of JOBSET [FILTER]
make_jobs_of() { kubectl get "jobset/$1" -o json | jobs_of "${2:-.}"; }

# new_trainjob NAME [FILTER] has the Job NAME-node-0, new_jobset NAME [FILTER] has NAME-workers-0 and -1,
# and new_mpijob NAME has NAME-launcher.
new_trainjob() { as_alice submit trainjob "$1" "${2:-.}" -o json | jobset_of "$WORK/torch.json" | jobs_of; }
new_jobset() { as_alice submit jobset "$1" "${2:-.}" -o json | jobs_of; }
new_mpijob() {
    as_alice submit mpijob "$1" '.apiVersion = "kubeflow.org/v2beta1"' -o json |
        over_all '.[] | launcher_job | .spec.suspend = true' | create_as "$MPI_OPERATOR"
}

# store_from_release_1 NAME...: copies of a recorded TrainJob, with the Jobs NAME-node-0 and NAME-evaluator-0.
store_from_release_1() {
    local recording name layer live=$WORK/recorded.json
    recording=$(to_json "$RELEASE/stored/jobs/trainjob-sidecar.yaml")
    : >"$live"
    for layer in TrainJob JobSet Job; do
        for name in "$@"; do echo "${recording//trainjob-sidecar/$name}"; done |
            over_all '.[] | select(.kind == $layer) | revived($live) | .spec.suspend = true' \
                --arg layer "$layer" --slurpfile live "$live" >"$WORK/layer.json"
        kubectl create -f "$WORK/layer.json" -o json >>"$live"
    done
}

# as_controller ACCOUNT OBJECT FILTER
as_controller() { edit "$2" "$3" --as "system:serviceaccount:$1" --as-group system:masters; }

# refused OBJECT FILTER WORDS [KUBECTL_FLAG...]: alice's edit is refused by trainhook, in these words.
refused() {
    run as_alice edit "$1" "$2" "${@:4}"
    assert_refused 'trainhook.io" denied the request' "$3"
}

GROW='.spec += {parallelism: 9} | (.spec | select(.completionMode == "Indexed").completions) = 9'

# assert_unmovable JOB
assert_unmovable() {
    run alice patch "job/$1" -p '{"spec": {"template": {"spec": {"nodeSelector": null}}}}'
    assert_refused 'its pod template cannot be changed by "alice"'
}

# assert_guarded JOB
assert_guarded() { refused "job/$1" "$GROW" 'its counts cannot be changed by "alice"' && assert_unmovable "$1"; }

# owner_of OBJECT: the ownerReferences of a child of it.
owner_of() { stored "$1" owner; }

# orphan OBJECT: returns once the garbage collector has freed its children.
orphan() { alice delete "$1" --cascade=orphan --timeout 30s; }

resume() { alice patch "job/$1" -p '{"spec": {"suspend": false}}'; }

# pods_of JOB FILTER: FILTER is given their list.
pods_of() { kubectl get pods -l "job-name=$1" -o json | query ".items | $2"; }

# values_of JOB: what the policy enforces, as each of its Pods has it.
values_of() {
    pods_of "$1" 'map(.spec | [.securityContext.runAsUser, (.containers[0] | env_values.NCCL_SOCKET_IFNAME), .nodeSelector.pool])'
}

# has_values JOB EXPECTED
has_values() { assert_json "$(values_of "$1")" . "$2"; }

# assert_policed JOB PODS
assert_policed() {
    wait_for has_values "$1" "[range($2) | [1000, \"eth1\", \"a100\"]]"
}

pod_refusals() {
    kubectl get events --field-selector "reason=FailedCreate,involvedObject.name=$1" -o json |
        jq -er '.items[].message | select(contains("trainhook.io\" denied the request"))'
}

has_tried() { pod_refusals "$1" || [[ $(values_of "$1") != '[]' ]]; }

# A new server has none in its cache.
forget_owners() { restart_trainhook --policies "$WORK/platform.yaml"; }

# assert_no_bare_pod JOB: once it is resumed, its one Pod has the values or is refused.
assert_no_bare_pod() {
    forget_owners
    resume "$1"
    wait_for has_tried "$1"
    assert_json "$(values_of "$1")" '. - [[1000, "eth1", "a100"]]' '[]'
}

# status_reviews: how many writes to a Job's status the API server has sent to trainhook.
status_reviews() {
    kubectl get --raw /metrics |
        awk '/^apiserver_admission_webhook_request_total.*name="job-status.trainhook.io"/ { calls += $2 }
            END { print calls + 0 }'
}
