#!/usr/bin/env bats
# What explain, render and check say of conditions, variables and exceptions. No cluster is needed.
# shellcheck disable=SC2016,SC2154 # `run` sets stderr and stderr_lines

load lib
load jobs

P="ClusterTrainingPolicy p"

setup() { cd "$BATS_TEST_TMPDIR" || return; }

# write_policy SPEC: flow-style YAML, into policy.yaml.
write_policy() {
    echo "{apiVersion: trainhook.io/v1alpha1, kind: ClusterTrainingPolicy, metadata: {name: p}, spec: $1}" >policy.yaml
}

# explains STATUS KIND FILTER [FLAG...]: sets $text and $json.
explains() {
    local command=(trainhook explain -f job.json -f "$ROOT/examples/trainjobs/runtimes.yaml" --policies policy.yaml "${@:4}")
    job "$2" run "$3" >job.json
    run "-$1" --separate-stderr "${command[@]}" -o json
    json=$output
    run "-$1" --separate-stderr "${command[@]}"
    text=$output
}

# assert_section TITLE LINE...: $text has exactly these lines under it, or with none not the title.
assert_section() {
    assert_equal "$(sed -n "/^$1\$/,/^\$/{/./p}" <<<"$text")" "$( (($# == 1)) || printf '%s\n' "$1" "${@:2}" | sed '2,$s/^/  /')"
}

GPU_WORKERS='roles.Worker.template.spec.containers[0].resources.limits = {"nvidia.com/gpu": 8, memory: "1Gi"}'

@test "an entry with a condition is shown as applied or left out for each role, with what was read" {
    write_policy '{defaults: [{hostPID: true}, {name: gpu, when: {requests: {"*/gpu": {min: 1}}}, hostIPC: true}],
        enforced: [{when: {minPods: 4}, hostNetwork: true}]}'
    explains 0 pytorchjob "$GPU_WORKERS"
    assert_section Entries \
        "$P (defaults[gpu]): left out for Master: the Pod requests 0 of */gpu, not at least 1" \
        "$P (defaults[gpu]): applied for Worker: the Pod requests 8 of */gpu" \
        "$P (enforced[0]): left out for Master, Worker: the job's number of Pods is 3, not at least 4"
    assert_section "Role Worker" "hostIPC = true" "    from $P (defaults[gpu])"
    assert_json "$json" '.entries[1]' \
        "{entry: \"$P (defaults[gpu])\", applied: true, roles: [\"Worker\"], reason: \"the Pod requests 8 of */gpu\"}"
    assert_json "$json" '[.entries[] | [.applied, .roles]]' '[[false, ["Master"]], [true, ["Worker"]], [false, ["Master", "Worker"]]]'
}

@test "so is a condition in the job's own overrides, also of a TrainJob" {
    write_policy '{defaults: [{nodeSelector: {pool: a100}}]}'
    explains 0 trainjob 'overrides([{when: {nodeSelector: {pool: [("a*", "h*")]}}, hostIPC: true},
        {when: {nodeSelector: {pool: ["h*"]}}, hostPID: true}])'
    assert_json "$json" '[.entries[] | [.entry, .applied, .roles, (.reason | contains("a100"))]]' \
        '[["trainhook.io/pod-spec-overrides[0]", true, ["node"], true], ["trainhook.io/pod-spec-overrides[1]", false, ["node"], true]]'
    assert_contains "$text" "[0]: applied for node: " "[1]: left out for node: " "hostIPC = true"
    assert_lacks "$text" hostPID
}

@test "an entry for other roles, and one that the job declines, are left out for the whole job" {
    write_policy '{defaults: [{targetJobs: [Launcher], hostPID: true}, {name: ipc, hostIPC: true}]}'
    explains 0 pytorchjob 'annotate("skip-defaults"; "ipc")'
    assert_section Entries "$P (defaults[0]): left out: the job has none of its roles (Launcher)" \
        "$P (defaults[ipc]): left out: the job declines it in trainhook.io/skip-defaults"
    assert_json "$json" '[.entries[] | [.applied, has("roles"), has("field")]]' '[range(2) | [false, false, false]]'
    assert_lacks "$text" hostPID hostIPC
}

@test "a value that a default loses is named, with a variable that has no value or one that does not suit" {
    write_policy '{defaults: [{hostIPC: true, metadata: {labels: {image: $(main.image)}},
        containers: [{env: [{name: MEMORY, value: $(main.limits.memory)}]}]}]}'
    explains 0 pytorchjob "$GPU_WORKERS"
    assert_contains "$text" \
        "  $P (defaults[0]): the main container's env[MEMORY] is left out for Master: \$(main.limits.memory) has no value" \
        "  $P (defaults[0]): metadata.labels[image] is left out for Master, Worker: " "hostIPC = true"
    assert_json "$json" '[.entries[] | [.field, .applied, .roles]] | sort' \
        '[["metadata.labels[image]", false, ["Master", "Worker"]], ["the main container\u0027s env[MEMORY]", false, ["Master"]]]'
}

@test "each variable is shown once for the job, or once for the roles that share its value" {
    write_policy '{defaults: [{containers: [{args: [$(job.name), $(job.name), $(job.kind), $(job.role), $(main.image),
        $$(job.namespace), $(HOME)]}]}, {nodeSelector: {team: $(job.labels.team)}}]}'
    explains 0 pytorchjob .
    text=$(sed -n '/^Variables$/,/^$/{/^ /p}' <<<"$text" | LC_ALL=C sort)
    assert_equal "$text" '  $(job.kind) = "PyTorchJob"
  $(job.labels.team) has no value
  $(job.name) = "run"
  $(job.role) = "master" for Master
  $(job.role) = "worker" for Worker
  $(main.image) = "example.com/train:1" for Master, Worker'
    assert_json "$json" '.variables | sort_by(.variable, .value)' '[{variable: "job.kind", value: "PyTorchJob"},
        {variable: "job.labels.team"}, {variable: "job.name", value: "run"},
        {variable: "job.role", value: "master", roles: ["Master"]}, {variable: "job.role", value: "worker", roles: ["Worker"]},
        {variable: "main.image", value: "example.com/train:1", roles: ["Master", "Worker"]}]'
}

@test "a job that is refused for a variable is explained, and gets the policy's help" {
    write_policy '{help: Set a team, enforced: [{nodeSelector: {team: $(job.labels.team)}}]}'
    explains 1 pytorchjob .
    assert_section Variables '$(job.labels.team) has no value'
    assert_equal "${#stderr_lines[@]} ${stderr_lines[-1]}" "2 help: job.json:1: PyTorchJob run: Set a team"
    assert_json "$json" '[.allowed, (.refusals | length)]' '[false, 1]'
}

@test "with none of these there are no such sections, and the lists are empty" {
    write_policy '{defaults: [{hostIPC: true}]}'
    explains 0 job .
    for title in Entries Variables Exceptions "The job itself"; do assert_section "$title"; done
    assert_json "$json" '[.entries, .variables, .exceptions, .jobValues]' '[[], [], [], []]'
}

EXCEPTIONS='{enforced: [{name: pool, nodeSelector: {pool: a}}], rules: {maxPods: 1, requiredLabels: [team]}, exceptions: [
    {match: {namespaces: [default]}, waive: [maxPods, pool], expires: "2030-03-01T00:00:00Z", reason: spring},
    {match: {kinds: [Job]}, waive: [requiredLabels], reason: old scripts},
    {match: {namespaces: [other]}, waive: [maxPods], reason: not theirs}]}'

@test "the exceptions that a job uses are listed, up to the last second and in any time zone" {
    write_policy "$EXCEPTIONS"
    for now in 2030-02-28T23:59:59Z 2030-03-01T01:59:59+02:00; do
        explains 0 job . --now "$now"
        assert_section Exceptions "$P waives maxPods, pool until 2030-03-01T00:00:00Z: spring" \
            "$P waives requiredLabels: old scripts"
        assert_json "$json" .exceptions "[{policy: \"$P\", waive: [\"maxPods\", \"pool\"], reason: \"spring\",
            expires: \"2030-03-01T00:00:00Z\"}, {policy: \"$P\", waive: [\"requiredLabels\"], reason: \"old scripts\"}]"
        assert_lacks "$text" nodeSelector
    done
}

@test "one that has expired is shown as left out, with its date" {
    write_policy "$EXCEPTIONS"
    for now in 2030-03-01T00:00:00Z 2030-02-28T19:00:00-05:00; do
        explains 1 job . --now "$now"
        assert_section Entries "$P (exceptions[0]): left out: it expired at 2030-03-01T00:00:00Z"
        assert_section Exceptions "$P waives requiredLabels: old scripts"
        assert_contains "$text" 'nodeSelector[pool] = "a"'
        assert_contains "$stderr" "(maxPods)"
        assert_json "$json" '[.entries[].applied, .exceptions[].reason]' '[false, "old scripts"]'
    done
}

@test "without --now it is the present, and a --now that is no time is wrong usage" {
    write_policy "${EXCEPTIONS/2030/2999}"
    explains 0 job .
    write_policy "${EXCEPTIONS/2030/1971}"
    explains 1 job .
    for now in "" tomorrow 2030-03-01 2030-03-01T00:00:00 2030-02-30T00:00:00Z 2030-03-01T00:00:00Zx 1900000000; do
        for command in explain render; do
            run -2 --separate-stderr trainhook "$command" -f job.json --now "$now"
            assert_equal "$output" ""
            assert_contains "$stderr" "--now takes a time such as" "not \"$now\""
        done
    done
}

@test "the values of the job itself have their sources, and what they beat" {
    write_policy '{defaults: [{name: soft, job: {labels: {queue: gpu}, ttlSecondsAfterFinished: 60}}],
        enforced: [{job: {ttlSecondsAfterFinished: 30}}]}'
    explains 0 pytorchjob '.metadata.labels.queue = "own"'
    assert_section "The job itself" 'job.labels[queue] = "own"' "    from the job" "    beat \"gpu\" from $P (defaults[soft])" \
        "job.ttlSecondsAfterFinished = 30" "    from $P (enforced[0])" "    beat 60 from $P (defaults[soft])"
    assert_json "$json" '.jobValues[1]' "{field: \"job.ttlSecondsAfterFinished\", value: 30, source: \"$P (enforced[0])\",
        beat: [{value: 60, source: \"$P (defaults[soft])\"}]}"
    explains 0 trainjob .
    assert_json "$json" '[.jobValues[] | select(has("value")).field]' '["job.labels[queue]"]'
}

@test "a joined list shows whose items were added" {
    write_policy '{defaults: [{containers: [{env: [{name: HOSTS, value: "a,b", join: ","}]}]}]}'
    explains 0 job 'templates.spec.containers[0].env = variables({HOSTS: "b,c"})'
    assert_contains "$text" "env[HOSTS] = \"b,c,a\"
      from the job's template
      joined by \"a,b\" from $P (defaults[0])"
    assert_json "$json" '.roles[0].values[] | select(.field | endswith("[HOSTS]")).beat[].joined' true
}

@test "a JobSet of many alike roles is explained in as many lines as one of two, and its odd role apart" {
    write_policy '{defaults: [{when: {minPods: 2}, hostIPC: true, nodeSelector: {pool: a, team: $(job.labels.team)},
        containers: [{env: [{name: IMAGE, value: $(main.image)}]}]}]}'
    alike() { echo ".spec.replicatedJobs |= [.[0] + {name: \"r\(range($1))\"}]"; }
    explains 0 jobset "$(alike 2)"
    few=$text
    explains 0 jobset "$(alike 60)"
    assert_equal "$(wc -l <<<"$text")" "$(wc -l <<<"$few")"
    ((${#text} < 2 * ${#few}))
    assert_json "$json" '[.roles, .entries[].roles, (.variables[].roles | values) | length] | unique' '[60]'
    explains 0 jobset "$(alike 60) | .spec.replicatedJobs[41].template.spec.template.spec.nodeSelector.pool = \"b\""
    assert_section "Role r41" 'nodeSelector[pool] = "b"' "    from the job's template" "    beat \"a\" from $P (defaults[0])"
}

@test "a diff leaves the plan out, and keeps the job's other annotations" {
    write_policy '{defaults: [{hostIPC: true}], rules: {maxPods: 77}}'
    render() { job pytorchjob run "$1" | trainhook render -f - --policies policy.yaml "${@:2}"; }
    assert_contains "$(render .)" trainhook.io/plan maxPods
    run -0 render . -o diff
    assert_contains "$output" "+          hostIPC: true"
    assert_lacks "$output" trainhook.io/plan maxPods annotations
    write_policy '{defaults: [{job: {annotations: {owner: platform}}}]}'
    run -0 render '.metadata.annotations.note = "mine"' -o diff
    assert_contains "$output" $'\n     note: mine\n+    owner: platform\n'
    assert_lacks "$output" trainhook.io/plan
}

# advises SPEC QUIET WARNING: check takes both policies, and has this one warning for the first only.
advises() {
    write_policy "$1"
    run -0 --separate-stderr trainhook check policy.yaml
    assert_contains "$stderr" "warning: policy.yaml:1: spec.$3"
    assert_equal "${#stderr_lines[@]}" 1
    write_policy "$2"
    run -0 --separate-stderr trainhook check policy.yaml
    assert_equal "$stderr" ""
}

@test "check warns of a role that no matched kind has, unless a kind's roles are free" {
    for list in 'defaults: [{hostIPC: true, @}]' 'enforced: [{hostIPC: true, @}]' \
        'rules: {constraints: [{path: hostIPC, forbidden: true, @}]}'; do
        where=${list%%: [*}
        advises "{match: {kinds: [PyTorchJob, Job]}, ${list/@/targetJobs: [worker, job, Launcher]}}" \
            "{match: {kinds: [PyTorchJob, JobSet]}, ${list/@/targetJobs: [worker, job, Launcher]}}" \
            "${where/: \{/.}[0].targetJobs: no kind in match.kinds has the role \"Launcher\""
    done
}

@test "check warns of a new name with an image under containers, but not of a main container's" {
    advises '{enforced: [{containers: [{name: logs, image: a}]}]}' \
        '{enforced: [{containers: [{name: pytorch, image: a}, {image: a}, {name: logs, tty: true}]}]}' \
        'enforced[0].containers[0]: adds no container'
}

@test "check warns of a variable that is none of trainhook's, but not of Kubernetes' or an escaped one" {
    for name in job.nmae job.annotations.a main.requests.cpu; do
        advises "{defaults: [{containers: [{args: [\$($name)]}]}]}" "{defaults: [{containers: [{args: [\$\$($name), \$(HOME)]}]}]}" \
            "defaults[0]: \$($name) is left to Kubernetes; trainhook's variables are"
    done
    advises '{rules: {constraints: [{path: job.name, in: [$(job.ns)]}]}}' \
        '{rules: {constraints: [{path: job.name, in: [$(job.namespace)]}]}}' 'rules.constraints[0]: $(job.ns) is left'
}

@test "check warns of an exception that has expired, or has no match" {
    exception() { echo "{rules: {maxPods: 1}, exceptions: [{waive: [maxPods], reason: a, $1}]}"; }
    quiet=$(exception 'match: {namespaces: [a]}, expires: "2999-01-01T00:00:00Z"')
    advises "${quiet/2999/1971}" "$quiet" "exceptions[0].expires: has passed"
    for match in "" "match: {}"; do
        advises "$(exception "$match")" "$quiet" "exceptions[0]: has no match, so it covers every job"
    done
    advises "$(exception 'match: {namespaces: null}')" "$quiet" "exceptions[0].match.namespaces: is blank"
}

@test "check warns of two values for one field only under the same condition, and not of those that join" {
    advises '{defaults: [{when: {minPods: 2}, job: {labels: {a: b}}}, {when: {minPods: 2}, job: {labels: {a: c}}}]}' \
        '{defaults: [{when: {minPods: 2}, job: {labels: {a: b}}}, {when: {minPods: 3}, job: {labels: {a: c}}}]}' \
        "defaults[1]: gives job.labels[a] a second value"
    entries='{defaults: [{containers: [{env: [{name: A, value: a@}]}]}, {containers: [{env: [{name: A, value: b@}]}]}]}'
    advises "${entries//@/}" "${entries//@/, join: \":\"}" "defaults[1]: gives "
}
