#!/usr/bin/env bats
# Policies, annotations and jobs as people save them: each form gives the clean file's result, or a
# message with the line and the fix.

load lib

JOB=test/cases/merging-tolerations/job.yaml
POLICY=test/cases/merging-tolerations/policies.yaml

# Each form is a filter from a clean file.
crlf() { sed 's/$/\r/'; }
bom() { printf '\xef\xbb\xbf' && cat; }
powershell() { printf '\xff\xfe' && crlf | iconv -f UTF-8 -t UTF-16LE; }
utf16_big_endian() { printf '\xfe\xff' && iconv -f UTF-8 -t UTF-16BE; }
comments() { echo '# für alle' && sed 's/^spec:$/\n# a note\nspec:  # another/' && echo '# the end'; }
markers() { echo --- && cat && echo ---; }
empty_documents() { printf -- '---\n---\n# nothing\n---\n' && cat && printf -- '...\n---\n\n'; }
no_last_newline() { head -c -1; }
json() { to_json -; }
json_with_tabs() { json | jq --tab .; }
json_from_powershell() { json | powershell; }
flow_style() { json | jq -c . | sed -E 's/"([a-zA-Z]+)":/\1: /g'; }
list() { json | jq '{apiVersion: "v1", kind: "List", items: [.], metadata: {resourceVersion: ""}}'; }
merge_key() { sed -E 's/^(kind: .*)/<<: {\1}/'; }

FORMS=(crlf bom powershell utf16_big_endian comments markers empty_documents no_last_newline json
    json_with_tabs json_from_powershell flow_style list merge_key)

setup_file() { use_tools kubernetes; }

# stored JOB POLICIES...: the job as stored, with sorted keys.
stored() {
    local paths=("${@:2}")
    set -o pipefail
    trainhook render -o json -f "$1" "${paths[@]/#/--policies=}" | jq -S .
}

setup() {
    CLEAN=$(stored "$JOB" "$POLICY")
    assert_contains "$CLEAN" '"spot"' '"h100"'
    cd "$BATS_TEST_TMPDIR" && JOB=$ROOT/$JOB POLICY=$ROOT/$POLICY
}

# with_overrides: the job, with standard input as its overrides.
with_overrides() {
    jq --rawfile text /dev/stdin '.metadata.annotations["trainhook.io/pod-spec-overrides"] = $text' \
        <(to_json "$JOB" </dev/null)
}

# ambiguous TEXT LINE MESSAGE [POLICY_LINE]: refused as a policy's defaults and as a job's overrides.
ambiguous() {
    { sed '/^spec:/q' "$POLICY" && echo '  defaults:' && sed -E '/^\t/!s/^/    /' <<<"$1"; } >policy.yaml
    run -1 trainhook check policy.yaml
    assert_contains "$output" "policy.yaml:${4:-$(($2 + 5))}: " "$3"
    with_overrides <<<"$1" >job.json
    run -1 trainhook render -f job.json
    assert_contains "$output" "trainhook.io/pod-spec-overrides:$2: " "$3"
}

@test "a policy in any form" {
    local form
    for form in "${FORMS[@]}"; do
        "$form" <"$POLICY" >policy.yaml
        assert_equal "$form $(stored "$JOB" policy.yaml)" "$form $CLEAN"
    done
}

@test "a job in any form" {
    local form
    for form in "${FORMS[@]}"; do
        "$form" <"$JOB" >job.yaml
        assert_equal "$form $(stored - "$POLICY" <job.yaml)" "$form $CLEAN"
    done
}

@test "an annotation in any form" {
    local text
    for text in \
        $'- tolerations:\r\n  - key: gpu\r\n    value: h100\r\n' \
        $'\xef\xbb\xbf- tolerations: [{key: gpu, value: h100}]' \
        $'---\n# why\n- tolerations: [{key: gpu, value: h100}]  # because\n---\n' \
        $'    - tolerations:\n      - {key: gpu, value: h100}\n' \
        $'- tolerations: [&gpu {key: gpu, value: h100}]\n- tolerations: [{<<: *gpu}]' \
        $'[\n\t{\n\t\t"tolerations": [{"key": "gpu", "value": "h100"}]\n\t}\n]'; do
        printf %s "$text" | with_overrides >job.json
        assert_json "$(stored job.json "$POLICY")" .spec "$CLEAN | .spec"
    done
}

@test "a policy with anchors" {
    sed 's/{key: spot/\&spot &/; s/^  enforced:/  - tolerations: [*spot]\n&/' "$POLICY" >policy.yaml
    assert_json "$(stored "$JOB" policy.yaml)" .spec "$CLEAN | .spec"
}

@test "the output of kubectl get, with its server fields" {
    local saved='.items[0].metadata += {uid: "1", resourceVersion: "7", generation: 1,
        creationTimestamp: "2026-01-01T00:00:00Z", managedFields: [{manager: "kubectl", fieldsV1: {"f:spec": {}}}]}
        | .items[0].metadata.annotations["kubectl.kubernetes.io/last-applied-configuration"] = "{}\n"'
    list <"$POLICY" | jq "$saved" | kubectl patch --local -f - --type merge -p '{}' -o yaml >policy.yaml
    list <<<"$CLEAN" | jq "$saved | .items[0].status = {conditions: []}" >job.json
    assert_equal "$(stored "$JOB" policy.yaml)" "$CLEAN"
    assert_equal "$(trainhook render -f job.json --policies policy.yaml -o patch)" "[]"
}

@test "a folder: .yml, .json and subfolders load, and other files do not" {
    local name
    mkdir -p policies/team
    for name in a.yml b.YAML team/c.json; do
        sed "s/name: platform/name: $(basename "${name%.*}")/" "$POLICY" | json >"policies/$name"
    done
    echo '[' | tee policies/{README.md,a.yml~,.a.yml} >/dev/null
    ln -s .. policies/team/up
    assert_equal "$(trainhook check policies/ policies/a.yml)" "3 policies, no faults"
}

@test "a mounted ConfigMap loads each policy once" {
    mkdir -p mount/..2026_01_01_00_00_00.1 mount/..2026_01_01_00_00_00.2
    cp "$POLICY" mount/..2026_01_01_00_00_00.1/policy.yaml
    cp "$POLICY" mount/..2026_01_01_00_00_00.2/policy.yaml
    ln -s ..2026_01_01_00_00_00.2 mount/..data
    ln -s ..data/policy.yaml mount/policy.yaml
    assert_equal "$(trainhook check mount mount/..data/policy.yaml)" "1 policy, no faults"
    assert_equal "$(stored "$JOB" mount)" "$CLEAN"
}

@test "what is ambiguous is refused with the line and the fix" {
    ambiguous $'- containers:\n  - env:\n    - {name: A, value: 1}' 3 'quote'
    ambiguous $'- containers:\n  - env:\n    - {name: A, value: yes}' 3 'quote'
    ambiguous $'- containers:\n\t- env: []' 2 "YAML cannot be indented with tabs; use spaces"
    ambiguous $'- hostIPC: true\n  hostIPC: false' 2 "remove one of them"
    ambiguous 'hostIPC: true' 1 '"-' 5
}

@test "a file that cannot be read is named, with the cause" {
    mkdir folder && ln -s gone folder/link.yaml
    run -1 trainhook check folder
    assert_equal "$output" "error: folder/link.yaml: No such file or directory"
    truncate -s 33M large.yaml
    run -1 trainhook render -f large.yaml
    assert_equal "$output" "error: large.yaml: larger than the limit of 32 MiB"
    run -1 trainhook render -f - <<<"just text"
    assert_equal "$output" "error: standard input:1: not a Kubernetes object: it needs an apiVersion and a kind"
    run -1 trainhook render -f /dev/null
    assert_equal "$output" "error: no documents in /dev/null"
}

@test "scalars are read as kubectl reads them, and kubectl reads back what is written" {
    local scalars=$ROOT/test/e2e/data/scalars.yaml expected
    expected=$(to_json "$scalars")
    run -0 trainhook render -f "$scalars" -o json
    assert_contains "$output" 9007199254740993
    assert_json "$output" . "$expected"
    assert_equal "$(trainhook render -f "$scalars" | json)" "$expected"
}
