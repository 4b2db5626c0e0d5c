#!/usr/bin/env bats
# `kubectl trainhook explain KIND/NAME`, and what the commands that read a cluster do when they cannot.
# shellcheck disable=SC2016,SC2154 # `run` sets stderr and stderr_lines

load lib
load jobs
load live

PLATFORM='{
    defaults: [{tolerations: [{key: gpu, operator: Exists}],
                initContainers: [{name: fetch, image: "example.com/fetch:1"}],
                containers: [{env: [{name: NCCL_DEBUG, value: WARN}, {name: RUN, value: "$(job.name)"}]}]}],
    enforced: [{containers: [{env: [{name: NCCL_SOCKET_IFNAME, value: eth1}]}]}]}'
OWN='overrides([{nodeSelector: {pool: "a100"}, containers: [{env: variables({NCCL_DEBUG: "INFO"})}]}])'

# sources: of the explanation on standard input, for its last role, without the container's name.
sources() {
    jq -c '.roles[-1].values | map(select(.source) | {key: (.field | sub("^containers[^.]*[.]"; "")), value: .source}) | from_entries'
}

# one_error TEXT COMMAND...
one_error() {
    run -1 --separate-stderr "${@:2}"
    assert_equal "$output ${#stderr_lines[@]}" " 1"
    assert_contains "$stderr" "error: " "$1"
}

@test "one who may only get their own job learns each value's source, though the policies are gone" {
    local kind
    put_in_force ctp platform "$PLATFORM"
    put_in_force tp team '{defaults: [{volumes: [{name: data, emptyDir: {}}]}]}'
    for kind in pytorchjob jobset job trainjob; do submit "$kind" mine "$OWN"; done
    kubectl delete ctp,tp --all
    let_alice get pytorchjobs,jobsets,jobs.batch,trainjobs --resource-name mine

    for kind in pytorchjob jobset job trainjob; do
        run -0 --separate-stderr as_alice kubectl trainhook explain "$kind/mine" -o json
        assert_equal "$kind $stderr" "$kind "
        assert_json "$(sources <<<"$output")" 'with_entries(select(.key | contains("trainhook.io") | not))' '{
            "nodeSelector[pool]": "trainhook.io/pod-spec-overrides[0]",
            "env[NCCL_DEBUG]": "trainhook.io/pod-spec-overrides[0]",
            "env[RUN]": "ClusterTrainingPolicy platform (defaults[0])",
            "env[NCCL_SOCKET_IFNAME]": "ClusterTrainingPolicy platform (enforced[0])",
            "tolerations[gpu]": "ClusterTrainingPolicy platform (defaults[0])",
            "initContainers[fetch].image": "ClusterTrainingPolicy platform (defaults[0])",
            "volumes[data]": "TrainingPolicy '"$NAMESPACE"'/team (defaults[0])"}'
        assert_json "$output" '.roles[-1].values[] | select(.field | endswith("[RUN]")).value' '"mine"'
    done
}

@test "so they do for a TrainJob's own fields and its shorthands" {
    put_in_force ctp platform '{defaults: [{job: {labels: {queue: gpu}, suspend: true}}]}'
    submit trainjob mine 'annotate("mounts"; "datasets:/data:ro")'
    run -0 kubectl trainhook explain trainjob/mine -o json
    assert_json "$output" '.jobValues | map(.source)' '[range(2) | "ClusterTrainingPolicy platform (defaults[0])"]'
    assert_json "$(sources <<<"$output")" '.["volumes[pvc-datasets]"]' '"trainhook.io/mounts"'
}

@test "a value that the author had, or has changed since, is not put down to a policy" {
    put_in_force ctp platform "$PLATFORM"
    submit pytorchjob mine 'templates.spec.containers[0].env = variables({NCCL_DEBUG: "TRACE"})'
    edit pytorchjob/mine '(templates.spec.containers[0].env[] | select(.name == "RUN")).value = "renamed"'
    run -0 kubectl trainhook explain pytorchjob/mine -o json
    assert_json "$(sources <<<"$output")" '[.["env[NCCL_DEBUG]", "env[RUN]"]] | unique' '["the job\u0027s template"]'
}

@test "the table's columns line up, and roles that are alike share their rows" {
    put_in_force ctp platform "$PLATFORM"
    submit pytorchjob mine 'overrides([{targetJobs: ["Worker"], containers: [{env: variables({NOTE: "größe\n\u001b[31m"})}]}])'
    run -0 kubectl trainhook explain pytorchjob/mine
    assert_equal "${lines[0]}" "PyTorchJob mine in namespace $NAMESPACE, by its plan"
    assert_contains "$(squeezed "$output")" "Policies: ClusterTrainingPolicy platform" \
        'Master, Worker containers[pytorch].env[NCCL_SOCKET_IFNAME] ClusterTrainingPolicy platform (enforced[0]) "eth1"' \
        'Worker containers[pytorch].env[NOTE] trainhook.io/pod-spec-overrides[0] "größe\n\u001B[31m"'
    assert_equal "$(printf '%s\n' "${lines[@]:2}" | awk '{ match($0, /   (SOURCE|Cluster|trainhook)/); print RSTART }' | sort -u | wc -l)" 1
}

@test "a saved job is explained as the live one is, unless policies are given" {
    put_in_force ctp platform "$PLATFORM"
    submit trainjob mine "$OWN"
    submit job mine
    kubectl get trainjob mine -o yaml >"$WORK/saved.yaml"
    assert_equal "$(trainhook explain -f "$WORK/saved.yaml")" "$(kubectl trainhook explain trainjob/mine)"
    run -0 trainhook explain -f <(kubectl get job mine -o yaml) --policies examples/policies/limits.yaml
    assert_contains "$output" "ClusterTrainingPolicy limits: matched"
}

@test "a Pod or a child stands for the job above it" {
    put_in_force ctp platform "$PLATFORM"
    submit trainjob mine
    run_trainjob mine
    wait_for has_count pods 2
    expected=$(kubectl trainhook explain trainjob/mine)
    for object in jobset/mine job/mine-node-0 "$(kubectl get pods -o name | head -n 1)"; do
        assert_equal "$(kubectl trainhook explain "$object")" "$expected"
    done
    let_alice get pods
    one_error "cannot read the job above it" as_alice kubectl trainhook explain "$object"
}

@test "-n, -A, --context and --kubeconfig choose where to look" {
    create_namespace elsewhere
    submit job far . -n elsewhere
    one_error 'jobs.batch "far" not found' kubectl trainhook explain job/far
    assert_json "$(kubectl trainhook explain job/far -n elsewhere -o json)" .namespace '"elsewhere"'
    assert_json "$(kubectl trainhook explain job/far -A -o json)" .namespace '"elsewhere"'
    one_error "no namespace has job/absent" kubectl trainhook explain job/absent -A

    cp "$KUBECONFIG" "$WORK/other config"
    kubectl config set-context there --cluster loopback --user admin --namespace elsewhere --kubeconfig "$WORK/other config"
    trainhook explain job/far --kubeconfig "$WORK/other config" --context there
    one_error absent trainhook explain job/far --context absent
}

@test "what has no plan, or is no training job, is said to be so" {
    unseen submit job early
    one_error "Job early has no plan: it was not sent to trainhook" kubectl trainhook explain job/early
    one_error "is no training job" kubectl trainhook explain serviceaccount/default
}

@test "a missing kubectl, right, kind or server gives one line" {
    local command
    submit job mine 'claims([claim("disk")])'
    for command in "explain job/mine" audit claims; do
        # shellcheck disable=SC2086
        one_error "kubectl is not on PATH" env PATH="$WORK/empty" "$TRAINHOOK_PROGRAM" $command
    done
    one_error 'User "alice" cannot get resource "jobs"' as_alice kubectl trainhook explain job/mine
    one_error 'User "alice" cannot list resource "persistentvolumeclaims"' as_alice kubectl trainhook claims
    one_error "you may not list clustertrainingpolicies.trainhook.io; give policies with --policies" \
        as_alice kubectl trainhook audit
    one_error 'resource type "widget"' kubectl trainhook explain widget/mine

    sed "s/:$(port_of apiserver)/:$(port_of nobody)/" "$KUBECONFIG" >"$WORK/closed"
    for command in "explain job/mine" audit claims; do
        # shellcheck disable=SC2086
        one_error "refused" trainhook $command --kubeconfig "$WORK/closed"
    done
}

@test "names are given to kubectl as arguments, never as flags or to a shell" {
    run -2 trainhook explain -- "job/a;touch $WORK/made"
    one_error "resource type" trainhook explain -- "--kubeconfig=\$(touch made)/a"
    one_error '$(touch made)' trainhook explain job/a --context '$(touch made)'
    [[ ! -e made && ! -e $WORK/made ]]
}

@test "wrong usage is refused before the cluster is read" {
    misuse() { run -2 env PATH="$WORK/empty" "$TRAINHOOK_PROGRAM" "${@:2}" && assert_contains "$output" "$1"; }
    misuse "is not KIND/NAME; name a file with -f" explain job.yaml
    misuse "not both" explain job/a -f job.yaml
    misuse "explained by its own plan" explain job/a --policies examples/policies
    misuse "are for a live job" explain -f job.yaml -A
    misuse "name one training job" claims pod/a
    misuse "-o name has no namespaces" claims -A -o name
}

# Last, since the server can then watch no policies.
@test "without trainhook's CRDs, audit asks for files" {
    kubectl delete -f manifests/crds.yaml
    one_error "the cluster has no CRD clustertrainingpolicies.trainhook.io; give policies with --policies" kubectl trainhook audit
    kubectl trainhook audit --policies examples/policies
}
