#!/usr/bin/env bats
# Every fenced block in the docs is run, or is a part of a file that is; see docs/testing.md.
# shellcheck disable=SC2016

load lib

pages() {
    find . -name '*.md' -not \( -path './build/*' -o -path './.*' \) -printf '%P\n' | sort
}

setup_file() {
    for page in $(pages); do split_blocks "$page"; done
}

# for_blocks MARK CHECK: runs CHECK BLOCK PLACE LANGUAGE SUBJECT on all, and fails if any does.
for_blocks() {
    local block place language mark subject result=0 count=0
    while read -r block place language mark subject; do
        [[ $mark == "$1" ]] || continue
        ((++count))
        "$2" "$block" "$place" "$language" "$subject" </dev/null || result=1
    done <"$WORK/index"
    ((count > 0 && result == 0))
}

check_unmarked() {
    case $3 in
    text) ;;
    console) run_console "$1" "$2" ;;
    *) complain "$2: no test runs this $3 block" ;;
    esac
}

unindented() { sed 's/^ *//' "$1"; }

check_quotation() {
    [[ -s $1 && -f $4 && $(unindented "$4") == *"$(unindented "$1")"* ]] ||
        complain "$2: this is not a part of $4"
}

# The test takes the block from its page, or has its first command word for word.
check_tested() {
    grep -qsF -e "${2%:*}" -e "$(sed -n '/./{s/^\$ //; s/ *#.*//; p; q}' "$1")" "$4" ||
        complain "$2: $4 does not run this"
}

@test "every block without a mark is text, or a console session whose output is true" {
    for_blocks none check_unmarked
}

@test "every block that quotes a file is a part of it" {
    for_blocks file check_quotation
}

@test "every block that names a test is in that test" {
    for_blocks tested check_tested
}

@test "a console block with wrong output, or a failure that it hides, does not pass" {
    try() { printf '%s\n' "$@" >"$WORK/block" && run_console "$WORK/block" here; }
    run -0 try '$ seq 5' 1 ... 4 5 '$ cat <<EOF' '$ text' EOF ...
    run -1 try '$ seq 5' 1 ... 4
    run -1 try '$ seq 5' 2 ...
    run -1 try '$ echo 1'
    run -1 try '$ trainhook render -f absent.yaml' ...
}

@test "every relative link leads to a file" {
    broken=$(for page in $(pages); do
        grep -oE '\]\([^):#]+[)#]' "$page" | sed -E 's/^..//; s/.$//' | while read -r target; do
            [[ -e $(dirname "$page")/$target ]] || echo "$page: $target"
        done
    done)
    assert_equal "$broken" ""
}

# anchors PAGE: the names by which a link reaches its headings.
anchors() {
    awk '/^ *```/ { inside = !inside } !inside && sub(/^#+ /, "") {
        $0 = tolower($0); gsub(/[^a-z0-9 _-]/, ""); gsub(/ /, "-"); print }' "$1"
}

@test "every link to a heading leads to one" {
    broken=$(for page in $(pages); do
        grep -oP '\]\(\K([^):#]+\.md)?#[^)]+' "$page" | while IFS='#' read -r target heading; do
            grep -qxF -e "$heading" <(anchors "$(dirname "$page")/${target:-${page##*/}}") || echo "$page: $target#$heading"
        done
    done)
    assert_equal "$broken" ""
}

render_example() {
    trainhook render -f examples/trainjobs/runtimes.yaml -f "$1" --policies examples/policies "${@:2}"
}

@test "the example policies accept every example job with no warning, and its Pods" {
    trainhook check examples/policies
    for file in examples/jobs/*.yaml examples/trainjobs/*.yaml examples/kinds/*.yaml examples/tutorial/job.yaml; do
        [[ $file != */runtimes.yaml ]] || continue
        echo "$file"
        render_example "$file" -o json >"$WORK/job.json" 2>"$WORK/warnings"
        assert_equal "$(cat "$WORK/warnings")" ""
        assert_json "$(cat "$WORK/job.json")" '.metadata.annotations | has("trainhook.io/plan")' true
        render_example "$file" --pods >/dev/null
    done
}

@test "an example runtime's initializers mount the volume that Trainer demands of them" {
    use_tools kubernetes
    assert_json "$(to_json examples/trainjobs/runtimes.yaml | jq -s .)" '[.[].spec.template.spec.replicatedJobs[] |
        select(.name | endswith("-initializer")).template.spec.template.spec.containers[] |
        any(.volumeMounts[]?; .name == "initializer")] | unique' '[true]'
}

@test "they refuse every example that says so" {
    for file in examples/refused/*.yaml; do
        run -1 render_example "$file"
        assert_contains "$output" "error: $file:"
    done
}

@test "examples/README.md or the recipes' page lists every example" {
    for file in $(cd examples && find . -type f -not -name README.md -printf '%P\n'); do
        assert_contains "$(sed 's|(../examples/|(|g' examples/README.md docs/recipes.md)" "($file)"
    done
}
