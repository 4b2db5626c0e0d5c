# bulk.bash: creating thousands of objects, which would take kubectl too long.

# create_all [QUERY]: sends the `object` of each JSON line on standard input to the API server, as admin.
# Prints each line again with `warnings`, and either what was `created` or the `refusal`, a Status.
create_all() {
    local dir
    dir=$(mktemp -d -p "$WORK")
    cat >"$dir/lines"
    [[ -s $dir/lines ]] || return 0
    jq -c .object "$dir/lines" | split -l 1 -a 6 --numeric-suffixes=100000 - "$dir/"
    jq -nr --arg server "$(apiserver_url)" --arg ca "$(apiserver_ca)" --arg token "$(token_of admin)" \
        --arg query "${1:-}" --arg dir "$dir" '
        def path: [if .apiVersion == "v1" then "api" else "apis" end, .apiVersion,
                   (.metadata.namespace // empty | "namespaces", .),
                   (.kind | ascii_downcase | sub("ss$"; "sse") | sub("y$"; "ie") + "s")] | join("/");
        [inputs.object | path] | to_entries | map("\($dir)/\(100000 + .key)" as $file | "
            url = \"\($server)/\(.value)?\($query)\"
            cacert = \"\($ca)\"
            oauth2-bearer = \($token)
            max-time = 60
            json = \"@\($file)\"
            output = \"\($file).answer\"
            dump-header = \"\($file).headers\"
        ") | join("next")' "$dir/lines" >"$dir/requests"
    curl --no-progress-meter --fail-early --parallel --parallel-max 4 --config "$dir/requests" || return 1
    jq -cnR --slurpfile lines "$dir/lines" --slurpfile answers <(cat "$dir"/*.answer) '
        (reduce (inputs | select(startswith("warning: "))) as $header ({};
            .[input_filename] += [$header | ltrimstr("warning: 299 - ") | fromjson])) as $warnings |
        range($lines | length) as $at | $lines[$at] + ($answers[$at] |
            if .kind == "Status" then {refusal: .} else {created: del(.metadata.managedFields)} end) |
        .warnings = ($warnings["\($dir)/\(100000 + $at).headers"] // [])' --arg dir "$dir" "$dir"/*.headers
    rm -r "$dir"
}

# assert_no_faults: standard input has none of {cause, example}. Shows the commonest causes, with the
# shortest example of each.
assert_no_faults() {
    local faults
    faults=$(jq -sr 'select(. != []) | length as $count | group_by(.cause) | sort_by(-length) |
        "\($count) faults of \(length) causes",
        (.[:20][] | "\(length) x \(.[0].cause)\n    \(map(.example) | min_by(length))")') || return 1
    [[ -z $faults ]] || complain "$faults"
}
