# replay.bash: sending the recorded objects of $REVIEWS through the API server. Load it after jobs.
# shellcheck disable=SC2016

# Some recorded Pods have no init container to show a rank in.
WITNESS='if .kind == "Pod" then .spec.initContainers += [{name: "witness", image: "example.com/witness"}] else . end'

# ranks_row FILE: its role, rank, count and needs, as a JSON array with null for what is unset.
ranks_row() {
    grep "^${1#"$REVIEWS/"}"$'\t' "$REVIEWS/ranks.tsv" |
        jq -Rce 'split("\t")[1:] | map(if . == "-" then null else . end)'
}

# recorded_object FILE: its object, moved to this namespace and pointing at the live owners.
recorded_object() {
    local owner recorded
    while read -r owner recorded; do
        echo "s/$recorded/$(kubectl get "$owner" -o 'jsonpath={.metadata.uid}')/g" >>"$WORK/uids.sed"
    done < <(jq -r '.request.object.metadata.ownerReferences[]? | "\(.kind).\(.apiVersion | split("/")[0])/\(.name) \(.uid)"' "$1")
    jq ".request.object | del(.status, .metadata.managedFields, .metadata.namespace) | $WITNESS" "$1" |
        sed -f "$WORK/uids.sed"
}

replay_review() {
    local sender stored
    sender=(--as "$(jq -r .request.userInfo.username "$1")" --as-group system:masters)
    case $1 in
    *-update-scale.json)
        kubectl scale "$(jq -r '.request | "\(.resource.resource)/\(.name)"' "$1")" \
            --replicas "$(jq .request.object.spec.replicas "$1")"
        ;;
    *-update-*)
        assert_json "$(post_review mutate "$1")" '.response | [.allowed, .patch]' '[true, null]'
        ;;
    *)
        stored=$(recorded_object "$1" | kubectl create -f - -o json "${sender[@]}")
        # trainhook has not labelled the submitter that KubeRay made up, so that has no row.
        [[ $1 == *-create-pod-* && $1 != *-submitter.json ]] || return 0
        assert_json "$(query 'place("witness")' <<<"$stored")" . "$(ranks_row "$1") | .[:3]"
        echo "${1#"$REVIEWS/"}" >>"$WORK/ranked"
        ;;
    esac
}

# replay FOLDER...: creates each recorded object through the API server, as its recorded sender.
replay() {
    local folder file
    : >"$WORK/uids.sed"
    for folder in "$@"; do
        for file in "$REVIEWS/$folder"/*.json; do
            echo "$file"
            replay_review "$file"
        done
        echo "$folder" >>"$WORK/replayed"
    done
}
