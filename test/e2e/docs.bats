#!/usr/bin/env bats
# Every fenced block in the docs is run, or is a part of a file that is; see docs/testing.md.
# shellcheck disable=SC2016

load lib

pages() {
    find . -name '*.md' -not \( -path './build/*' -o -path './.*' \) -printf '%P\n' | sort
}

# split_blocks PAGE: writes each fenced block to $WORK/blocks, and a line for it to $WORK/index:
# its file, where it is, its language, and the kind and subject of the comment above it.
split_blocks() {
    awk -v page="$1" -v prefix="$WORK/blocks/${1//\//_}" '
        /^ *```/ {
            if (inside = !inside) {
                file = prefix "." NR; indent = index($0, "`"); language = substr($1, 4)
                printf "" >file
                mark = above ~ /^ *<!-- (file|tested): [^ ]+ -->$/ ? above : "<!-- none -"
                split(mark, words, " "); sub(/:$/, "", words[2])
                print file, page ":" NR, (language == "" ? "none" : language), words[2], words[3]
            } else close(file)
            above = ""; next
        }
        inside { print substr($0, indent) >file; next }
        { above = $0 }
        END { exit inside }' "$1" >>"$WORK/index" || complain "$1 ends inside a block"
}

setup_file() {
    mkdir "$WORK/blocks"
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

# matches EXPECTED_FILE ACTUAL_FILE: line by line, with `...` for any number of lines.
matches() {
    awk 'function from(e, a) {
            for (; e <= wanted && want[e] !~ /^ *\.\.\.$/; e++)
                if (a > seen || want[e] != got[a++]) return 0
            if (e > wanted) return a > seen
            for (; a <= seen + 1; a++) if (from(e + 1, a)) return 1
            return 0
        }
        { sub(/[ \t]+$/, "") }
        FILENAME == ARGV[1] { want[++wanted] = $0 ""; next }
        { got[++seen] = $0 "" }
        END { exit !from(1, 1) }' "$1" "$2"
}

# split_commands BLOCK FOLDER: N.command and N.expected. A command goes on after a line that ends in
# \ or |, and through a here-document.
split_commands() {
    awk -v folder="$2" '
        !more && until == "" && /^\$ / { name = sprintf("%s/%03d", folder, ++count); printf "" >(name ".expected"); $0 = substr($0, 3); more = 1 }
        until != "" { print >(name ".command"); if ($0 == until) until = ""; next }
        more {
            print >(name ".command"); more = /[\\|]$/
            if (match($0, /<<\047?[A-Z]+/)) { until = substr($0, RSTART + 2, RLENGTH - 2); sub(/\047/, "", until) }
            next
        }
        { if (!count) exit 1; print >(name ".expected") }' "$1"
}

# A command may fail only where the page shows what it then says. The commands of a block share a shell.
run_console() (
    steps=$(mktemp -d -p "$WORK") last=0
    split_commands "$1" "$steps" || complain "$2: a console block starts with a command" || exit 1
    for step in "$steps"/*.command; do
        eval "(exit $last); $(cat "$step")" >"$steps/actual" 2>&1
        last=$?
        expected=${step%.command}.expected
        matches "$expected" "$steps/actual" && { ((last == 0)) || grep -qvE '^ *\.\.\.$' "$expected"; } ||
            complain "$2: status $last from $(cat "$step")" "$(diff "$expected" "$steps/actual" | head -n 40)" || exit 1
    done
)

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

render_example() {
    trainhook render -f examples/trainjobs/runtimes.yaml -f "$1" --policies examples/policies "${@:2}"
}

@test "the example policies accept every example job with no warning, and its Pods" {
    trainhook check examples/policies
    for file in examples/jobs/*.yaml examples/trainjobs/*.yaml; do
        [[ $file != */runtimes.yaml ]] || continue
        echo "$file"
        render_example "$file" -o json >"$WORK/job.json" 2>"$WORK/warnings"
        assert_equal "$(cat "$WORK/warnings")" ""
        assert_json "$(cat "$WORK/job.json")" '.metadata.annotations | has("trainhook.io/plan")' true
        render_example "$file" --pods >/dev/null
    done
}

@test "they refuse every example that says so" {
    for file in examples/refused/*.yaml; do
        run -1 render_example "$file"
        assert_contains "$output" "error: $file:"
    done
}

@test "examples/README.md lists every example" {
    for file in $(cd examples && find . -type f -not -name README.md -printf '%P\n'); do
        assert_contains "$(cat examples/README.md)" "($file)"
    done
}
