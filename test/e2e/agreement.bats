#!/usr/bin/env bats
# Things that are written down twice must agree: render and the server, and the lists of kinds.
# shellcheck disable=SC2016

load lib
load jobs

setup_file() {
    # The cases' runtimes are cut down to what each case needs, which only open schemas take.
    TRAINHOOK_UPSTREAM='' start_cluster trainer
    start_trainhook
}

# cluster_objects CASE: its runtimes and Namespaces.
cluster_objects() { [[ ! -e $1/cluster.yaml ]] || to_json "$1/cluster.yaml"; }

ensure_namespace() {
    [[ $1 == default || -e $WORK/namespace-$1 ]] ||
        { kubectl create namespace "$1" --save-config >/dev/null && touch "$WORK/namespace-$1"; }
}

prepare_cluster() {
    local namespace
    cluster_objects "$1" >"$WORK/cluster.json"
    for namespace in $(jq -r 'if .kind == "Namespace" then .metadata.name else .metadata.namespace // empty end' \
        "$WORK/job.json" "$WORK/cluster.json"); do
        ensure_namespace "$namespace"
    done
    [[ ! -s $WORK/cluster.json ]] || kubectl apply -f "$WORK/cluster.json" &>/dev/null
}

clean_cluster() {
    [[ -s $WORK/cluster.json ]] || return 0
    kubectl delete clustertrainingruntimes,trainingruntimes --all --all-namespaces --wait=false >/dev/null
    jq 'select(.kind == "Namespace") | .metadata |= {name}' "$WORK/cluster.json" >"$WORK/bare.json"
    [[ ! -s $WORK/bare.json ]] || kubectl apply -f "$WORK/bare.json" >/dev/null
}

# The server's verdict on $WORK/job.json, as {patch, refusal}.
ask_server() {
    local answer verdict
    review_of trainhook:render <"$WORK/job.json" >"$WORK/review.json"
    answer=$(post_review mutate "$WORK/review.json")
    verdict=$answer
    if [[ $answer =~ \"allowed\":\ ?true ]]; then
        verdict=$(patched_object "$WORK/review.json" "$answer" | review_of trainhook:render | post_review validate)
    fi
    jq -es '{patch: (.[0].response.patch // ("[]" | @base64) | @base64d | fromjson | sort),
        refusal: (.[1].response | if .allowed then null else .status.message // error end)}' <<<"$answer $verdict"
}

assert_agreement() {
    local policies=() inputs=(-f "$1/job.yaml") server patch
    [[ ! -e $1/policies.yaml ]] || policies=(--policies "$1/policies.yaml")
    [[ ! -e $1/cluster.yaml ]] || inputs+=(-f "$1/cluster.yaml")
    to_json "$1/job.yaml" >"$WORK/job.json" && prepare_cluster "$1" || return 1
    # Cases with nothing but a job can share a server, which remembers Namespaces for a while.
    [[ ${policies[*]}${inputs[*]:2} == "${served-unknown}" ]] || restart_trainhook "${policies[@]}" || return 1
    served=${policies[*]}${inputs[*]:2}
    server=$(ask_server) && clean_cluster || return 1
    if patch=$(trainhook render "${inputs[@]}" "${policies[@]}" -o patch 2>"$WORK/faults"); then
        assert_json "$server" . "{patch: ($patch | sort), refusal: null}"
        return
    fi
    # The server cuts a long message, and only render tells how to pass a file.
    assert_json "$(jq --rawfile text "$WORK/faults" '(.refusal // "") as $message |
        [$text | capture("(^|\n)error: [^:]*:[0-9]+: [^:]*: (?<fault>[^\n]*)"; "g").fault] as $faults |
        {refused: ($faults != [] and $message != ""), missing: (
            if $message | test("[0-9]+ more[^\n]*$") then [] else
                $faults | map(select(inside($message) or endswith(" with -f") | not)) end)}' <<<"$server")" . '{refused: true, missing: []}' ||
        complain "$server"
}

# assert_cases_agree PART: one quarter of the cases.
assert_cases_agree() {
    local cases=(test/cases/*/job.yaml) index served result=0
    [[ -e ${cases[$1]} ]]
    for ((index = $1; index < ${#cases[@]}; index += 4)); do
        assert_agreement "${cases[index]%/*}" || complain "in ${cases[index]%/*}" || result=1
    done
    return "$result"
}

@test "render and the server agree on the first quarter of the golden cases" {
    assert_cases_agree 0
}

@test "and on the second" {
    assert_cases_agree 1
}

@test "and on the third" {
    assert_cases_agree 2
}

@test "and on the fourth" {
    assert_cases_agree 3
}

# The rows of src/workload/kinds.c, as "API_VERSION KIND PLURAL".
table_kinds() {
    cc -E -P -Iinclude src/workload/kinds.c |
        sed -nE 's/^ *\{ "([A-Za-z]+)", "([a-z0-9./-]+)", "([a-z]+)", LAYOUT_.*/\2 \1 \3/p' | sort
}

@test "both configurations register the kinds of the table, and no other" {
    expected=$(table_kinds | cut -d ' ' -f 1,3)
    assert_contains "$expected" "batch/v1 jobs"
    for configuration in Mutating Validating; do
        assert_equal "$(to_json manifests/webhooks.yaml | jq -r --arg kind "${configuration}WebhookConfiguration" '
            select(.kind == $kind).webhooks[] | select(.name | endswith("jobs.trainhook.io")).rules[] |
            select(.operations == ["CREATE", "UPDATE"]) |
            "\(.apiGroups[])/\(.apiVersions[]) \(.resources[])"' | sort)" "$(sort <<<"$expected")"
    done
}

@test "every kind of the table has a golden case that is allowed, and a CRD to test with" {
    allowed=$(for file in test/cases/*/expected.yaml; do grep -E '^(apiVersion|kind):' "$file" | sort | xargs; done)
    crds=$(for file in test/crds/*.yaml; do to_json "$file"; done |
        jq -r '.spec | "\(.group)/\(.versions[].name) \(.names.kind) \(.names.plural)"')
    while read -r version kind plural; do
        assert_contains "$allowed"$'\n' "apiVersion: $version kind: $kind"$'\n'
        [[ $kind == Job ]] || assert_contains "$crds" "$version $kind $plural"
    done < <(table_kinds)
}

@test "/scale is registered for exactly the kinds that have it" {
    crd_text training-operator >"$WORK/crds.yaml"
    scalable=$(to_json "$WORK/crds.yaml" |
        jq -cs '[.[].spec | select(.versions[].subresources.scale) | .names.plural + "/scale"] | sort')
    assert_json "$(to_json manifests/webhooks.yaml | jq -s .)" \
        'map([.webhooks[].rules[].resources[] | select(contains("/"))] | sort)' "[$scalable, $scalable]"
}
