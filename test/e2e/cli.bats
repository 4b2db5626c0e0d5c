#!/usr/bin/env bats
# The offline commands: render, explain and check. No cluster is needed.
# shellcheck disable=SC2154 # `run` sets stderr and stderr_lines

load lib

CASES=test/cases
JOB=$CASES/kind-xgboostjob/job.yaml
REFUSED=$CASES/precedence-tie-in-overrides/job.yaml

# on_case COMMAND NAME [FLAG...]: runs the command on a golden case's inputs.
on_case() {
    local folder=$CASES/$2 inputs=()
    [[ ! -e $folder/policies.yaml ]] || inputs+=(--policies "$folder/policies.yaml")
    [[ ! -e $folder/cluster.yaml ]] || inputs+=(-f "$folder/cluster.yaml")
    trainhook "$1" -f "$folder/job.yaml" "${inputs[@]}" "${@:3}"
}

# documents FILE...: the files as one stream.
documents() { awk 'FNR == 1 { print "---" } 1' "$@"; }

# wrong_usage MESSAGE ARGUMENT...
wrong_usage() {
    run -2 --separate-stderr trainhook "${@:2}"
    assert_equal "$output" ""
    assert_contains "$stderr" "$1" "--help"
}

commands() { trainhook --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'; }

# The flags that start the lines of a help text or of a part of the manual.
flags_in() { grep -oE '^ *(-[a-z], )?--[a-z-]+' | sed 's/^ *//' | sort; }

@test "every command has --help, and the manual has the same flags" {
    local command manual
    run -0 --separate-stderr man --warnings -E ascii -l docs/trainhook.1
    assert_equal "$stderr" ""
    manual=$(sed 's/\\-/-/g; s/\\f[BIR]//g' docs/trainhook.1 | awk '/^\.S/ || tagged; { tagged = /^\.T[PQ]/ }')
    assert_equal "$(sed -n 's/^\.SS //p' <<<"$manual")" "$(commands)"
    assert_equal "$(sed -n '/^\.SH OPTIONS/,/^\.S/p' <<<"$manual" | flags_in)" "$(trainhook --help | flags_in)"
    for command in $(commands); do
        run -0 --separate-stderr trainhook "$command" --help
        assert_contains "${lines[0]}" "Usage: trainhook $command "
        assert_equal "$(sed -n "/^\.SS $command/,/^\.S/p" <<<"$manual" | flags_in)" \
            "$(grep -v -e '-h, --help' <<<"$output" | flags_in)"
    done
}

@test "the manual's examples work" {
    local examples
    mapfile -t examples < <(sed -n '/^\.EX/{n;s/\\-/-/g;p}' docs/trainhook.1)
    assert_equal "${#examples[@]}" 2
    run -0 bash -c "${examples[0]}"
    assert_contains "$output" "+++ PyTorchJob"
    run -1 bash -c "${examples[1]}"
    assert_contains "$output" ": refused"
}

@test "--version prints one line" {
    run -0 trainhook --version
    [[ $output =~ ^trainhook\ [0-9]+\.[0-9]+\.[0-9]+$ ]]
}

@test "wrong usage exits 2 and says what is wrong" {
    wrong_usage "Usage: trainhook COMMAND"
    wrong_usage 'unknown command "rendr"; did you mean "render"?' rendr
    wrong_usage "name the job's file with -f" render
    wrong_usage 'unknown flag --policy; did you mean "--policies"?' render --policy=x
    wrong_usage "unknown flag -x" explain -x
    wrong_usage "--filename needs a value" render -f
    wrong_usage "--pods takes no value" render --pods=yes
    wrong_usage 'unexpected argument "job.yaml"' render job.yaml
    wrong_usage '-o takes yaml, json, patch or diff, not "xml"' render -f "$JOB" -o xml
    wrong_usage "with --pods, -o takes yaml or json" render -f "$JOB" --pods -o diff
    wrong_usage "--max-pods takes a number from 1" render -f "$JOB" --pods --max-pods 0
    wrong_usage "-o takes text or json" explain -f "$JOB" -o yaml
    wrong_usage '"Team A" is not the name of a namespace' render -f "$JOB" -n "Team A"
    wrong_usage '--jobs takes annotated, indexed or all, not "some"' render -f "$JOB" --jobs some
    wrong_usage "--jobs takes" serve --jobs ''
    wrong_usage "name at least one file or folder" check
    wrong_usage "--max-pods needs --pods" render -f "$JOB" --max-pods 2
}

@test "a short flag takes its value after an equals sign, as in kubectl" {
    assert_json "$(trainhook explain -f="$JOB" -o=json -n=team-a)" .namespace '"team-a"'
}

@test "--jobs chooses the batch Jobs that count" {
    patches() {
        for name in kind-job-ordinary kind-job-indexed claims-indexed-job-names; do
            on_case render "$name" -o json "$@" | jq '.metadata.annotations["trainhook.io/plan"] != null'
        done | xargs
    }
    assert_equal "$(patches --jobs annotated)" "false false true"
    assert_equal "$(patches --jobs indexed)" "false true true"
    assert_equal "$(patches --jobs all)" "true true true"
}

@test "a write error on standard output is a failure" {
    run -1 bash -c "trainhook render -f $JOB >/dev/full"
    assert_contains "$output" "cannot write to standard output: No space left on device"
    run -1 bash -c "trainhook --help >&-"
}

@test "render gives the server's result for every golden case" {
    use_tools kubernetes
    local folder line generated count=0
    for folder in "$CASES"/*/; do
        status=0
        on_case render "$(basename "$folder")" >"$WORK/out" 2>"$WORK/err" || status=$?
        if [[ -e $folder/expected.yaml ]]; then
            assert_equal "$folder $status" "$folder 0"
            # Only the order of keys may differ, and the random end of a generated name.
            if generated=$(sed -n 's/^  generateName: //p' "$folder/job.yaml" | grep .); then
                sed -i "s/${generated}[a-z0-9]\{5\}\b/$(sed -n 's/^  name: //p' "$folder/expected.yaml")/g" "$WORK/out"
            fi
            cmp -s "$folder/expected.yaml" "$WORK/out" ||
                assert_json "$(to_json "$WORK/out")" . "$(to_json "$folder/expected.yaml")"
        else
            assert_equal "$folder $status $(<"$WORK/out")" "$folder 1 "
            while read -r line; do
                [[ $line == *"with -f" ]] || assert_contains "$(<"$folder/refusal.txt")" "${line#error: *: *: }"
            done < <(grep ^error: "$WORK/err")
        fi
        if [[ -e $folder/warnings.txt ]]; then
            assert_equal "$(sed -n '/with -f$/d; s/^warning: [^ ]* [^:]*: //p' "$WORK/err")" "$(<"$folder/warnings.txt")"
        fi
        count=$((count + 1))
    done
    ((count > 100))
}

@test "yaml, json, patch and diff describe the same job" {
    use_tools kubernetes
    trainhook render -f "$JOB" >"$WORK/stored.yaml"
    run -0 trainhook render -f "$JOB" -o json
    assert_json "$(to_json "$WORK/stored.yaml")" . "$output"
    assert_json "$(kubectl patch --local -f "$JOB" --type json -p "$(trainhook render -f "$JOB" -o patch)" -o json)" . "$output"

    run -0 trainhook render -f "$JOB" -o diff
    assert_equal "${lines[0]}" "--- XGBoostJob bert (as written)"
    assert_equal "$(sed -n '3,$s/^+//p' <<<"$output" | sort)" \
        "$(sed s/XGBoostJob/Other/ "$JOB" | trainhook render -f - | sed s/Other/XGBoostJob/ | sort |
            comm -13 - <(grep -v trainhook.io/plan "$WORK/stored.yaml" | sort))"

    assert_equal "$(trainhook render -f "$WORK/stored.yaml" -o patch)" "[]"
    assert_equal "$(trainhook render -f "$WORK/stored.yaml" -o diff)" ""
}

@test "a diff has colour only on a terminal and without NO_COLOR" {
    local command="trainhook render -f $JOB -o diff"
    run -0 env -u NO_COLOR TERM=xterm script -qec "$command" /dev/null </dev/null
    assert_contains "$output" $'\e[32m+'
    run -0 env NO_COLOR=1 TERM=xterm script -qec "$command" /dev/null </dev/null
    assert_lacks "$output" $'\e'
    run -0 env -u NO_COLOR TERM=xterm bash -c "$command"
    assert_lacks "$output" $'\e'
}

@test "other documents pass through in order; runtimes and Namespaces are inputs" {
    documents <(echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {k: "1"}}') \
        "$CASES"/trainjob-plain/{job,cluster}.yaml "$CASES/precedence-match/cluster.yaml" >"$WORK/all.yaml"
    run -0 trainhook render -f - -f "$JOB" -o json <"$WORK/all.yaml"
    assert_json "$(jq -s . <<<"$output")" '[map(.kind), .[0]]' \
        '[["ConfigMap", "TrainJob", "XGBoostJob"], {apiVersion: "v1", kind: "ConfigMap", metadata: {name: "a"}, data: {k: "1"}}]'
    assert_equal "$(trainhook render -f "$WORK/all.yaml" | grep -c '^---$')" 1
}

@test "a refused job is left out and reported once, and the others are printed" {
    run -1 --separate-stderr trainhook render -f "$REFUSED" -f "$JOB" -o json
    assert_json "$output" .kind '"XGBoostJob"'
    assert_equal "${#stderr_lines[@]}" 1
    assert_contains "$stderr" "error: $REFUSED:2: PyTorchJob bert: " '"a100"' '"t4"'
}

@test "what only looks like a job or a policy in force draws a warning" {
    run -0 --separate-stderr trainhook render -f <(sed 's|kubeflow.org/v1|kubeflow.org/v2|' "$JOB")
    assert_contains "$stderr" "kubeflow.org/v2 XGBoostJob is no kind of training job"
    run -0 --separate-stderr trainhook render -f <(sed s/XGBoostJob/XGBostJob/ "$JOB")
    assert_contains "$stderr" "its trainhook.io/ annotations do nothing"
    run -0 --separate-stderr trainhook render -f "$CASES/merging-tolerations/policies.yaml"
    assert_contains "$stderr" "pass policies with --policies"
    mkdir "$WORK/empty"
    run -0 --separate-stderr trainhook render -f "$JOB" --policies "$WORK/empty"
    assert_equal "$stderr" "warning: no policies in $WORK/empty"
}

@test "-n chooses the namespace, and may not contradict the job's" {
    assert_contains "$(on_case render merging-generate-name)" "pool: a100"
    run -0 on_case render merging-generate-name -n team-b
    assert_lacks "$output" a100
    run -1 on_case render precedence-match -n team-b
    assert_contains "$output" "its namespace is team-a, but -n says team-b"
}

@test "a Namespace that is not given has only its name, and render says so" {
    local folder=$CASES/precedence-match
    sed 's|tier: gpu|kubernetes.io/metadata.name: team-a|' "$folder/policies.yaml" >"$WORK/by-name.yaml"
    run -0 --separate-stderr trainhook render -f "$folder/job.yaml" --policies "$WORK/by-name.yaml"
    assert_contains "$output" "all: applies"
    assert_equal "${#stderr_lines[@]}" 1
    assert_contains "$stderr" "Namespace team-a" "pass the Namespace with -f"
    run -0 --separate-stderr trainhook render -f "$folder/job.yaml" -f "$folder/cluster.yaml" --policies "$WORK/by-name.yaml"
    assert_contains "$output" "all: applies"
    assert_equal "$stderr" ""
}

@test "a runtime must be given, and only one of a name" {
    run -1 trainhook render -f "$CASES/trainjob-plain/job.yaml"
    assert_contains "$output" "pass ClusterTrainingRuntime torch with -f"
    run -1 on_case render trainjob-plain -f "$CASES/trainjob-policy/cluster.yaml"
    assert_contains "$output" "a different ClusterTrainingRuntime is already named torch"
}

@test "--pods prints ranks and claims, for a bounded number of Pods" {
    on_case render claims-replica --pods | diff - "$CASES/claims-replica/pods.yaml"
    sed 's/\(completions\|parallelism\): 2/\1: 100000/' "$CASES/kind-job-indexed/job.yaml" >"$WORK/large.yaml"
    run -0 --separate-stderr trainhook render -f "$WORK/large.yaml" --pods --max-pods 2 -o json
    assert_json "$output" '[.pods[].env.fetch | .RANK + "/" + .WORLD_SIZE]' '["0/100000", "1/100000"]'
    assert_contains "$stderr" "showing 2 of 100000 Pods; raise --max-pods for more"
    run -0 --separate-stderr trainhook render -f "$WORK/large.yaml" --pods --max-pods 100000 -o json
    assert_json "$output" '.pods | length' 2048
    run -1 trainhook render --pods -f <(sed 's/replicas: 3/replicas: 2000000000/' "$JOB")
    assert_contains "$output" "--pods takes at most 20000 replicas"
}

@test "explain gives each value's source and what it beat" {
    run -0 on_case explain precedence-levels -o json
    assert_json "$output" '[.allowed, (.roles[0].values[] | select(.field == "nodeSelector[team]") | .value, [.beat[].value])]' \
        '[true, "wins", ["loses"]]'
    run -0 on_case explain precedence-levels
    assert_contains "$output" "PyTorchJob bert in namespace default: allowed" 'nodeSelector[team] = "wins"
      from TrainingPolicy default/team (defaults[0])
      beat "loses" from ClusterTrainingPolicy platform (defaults[0])' "also from trainhook.io/pod-spec-overrides[0]"
    run -0 on_case explain merging-own-shm
    assert_contains "$output" "volumes[shm] is not set" "left out: "
    run -0 on_case explain merging-node-affinity -o json
    assert_json "$output" '.roles[0].values[] | select(.field | endswith("nodeSelectorTerms")) |
        [(.source | contains("template"), contains("Policy")), .beat]' '[true, true, []]'
}

@test "explain names the term that kept a policy from matching" {
    run -0 on_case explain precedence-match
    assert_contains "$output" "ClusterTrainingPolicy all: matched" \
        "ClusterTrainingPolicy kind: not matched: match.kinds: PyTorchJob is not one of JobSet"
}

@test "explain still explains a refused job, and exits 1" {
    run -1 --separate-stderr on_case explain precedence-enforced-conflicts
    assert_contains "$output" ": refused" '"ib0"' '"eth1"'
    assert_equal "${#stderr_lines[@]}" 2
    run -1 --separate-stderr on_case explain override-misspelt -o json
    assert_json "$output" '[.allowed, (.refusals | length)]' '[false, 3]'
    run -1 trainhook explain -f "$CASES/kind-job-ordinary/job.yaml"
    assert_contains "$output" "no training job in"
}

@test "check reports every fault of every file, with its line" {
    local good=$CASES/precedence-levels/policies.yaml
    assert_equal "$(trainhook check "$good")" "2 policies, no faults"
    mkdir "$WORK/bad" "$WORK/none"
    printf 'a: [\n' >"$WORK/bad/a.yaml"
    sed 's/priority: 9/priority: high/; s/enforced:/enforce:/' "$good" >"$WORK/bad/b.yaml"
    run -1 --separate-stderr trainhook check "$WORK/bad" "$WORK/missing"
    assert_equal "$output ${#stderr_lines[@]}" " 4"
    assert_contains "$stderr" "$WORK/missing: No such file or directory" "$WORK/bad/a.yaml:2: " \
        "$WORK/bad/b.yaml:5: spec.priority: " "$WORK/bad/b.yaml:8: spec.enforce: " 'did you mean "enforced"?'
    run -1 trainhook check "$WORK/none"
    assert_contains "$output" "no policies in $WORK/none"
}

@test "explain says why a policy's claim template is left out" {
    run -0 on_case explain claims-policy-left-out
    assert_contains "$output" "claim template" "left out: its mountPath is taken"
    assert_json "$(on_case explain claims-policy-left-out -o json)" \
        '.claimsLeftOut | map(.reason) | any(. == "its mountPath is taken")' true
}

@test "check refuses a resource that no container can have" {
    run -1 trainhook check - <<<'{apiVersion: trainhook.io/v1alpha1, kind: ClusterTrainingPolicy, metadata: {name: p},
        spec: {rules: {requiredLimits: [Memory], maxResources: {requests.nvidia.com/gpu: 4, gpu: 4, hugepages-2Mi: 1Gi}}}}'
    assert_equal "${#lines[@]}" 3
    assert_contains "$output" 'requiredLimits[0]: "Memory" is not a container' "maxResources.requests.nvidia.com/gpu: " "maxResources.gpu: "
}
