# docs.bash: taking the fenced blocks out of a page, and running them.

# doc_block PAGE TEXT: the first fenced block of PAGE that contains TEXT, without its fences.
doc_block() {
    TEXT=$2 awk '
        /^ *```/ {
            if (inside && index(block, ENVIRON["TEXT"])) { printf "%s", block; found = 1; exit }
            inside = !inside; indent = index($0, "`"); block = ""; next
        }
        inside { block = block substr($0, indent) "\n" }
        END { exit !found }' "$ROOT/$1" || complain "$1 has no block with: $2"
}

# split_blocks PAGE: writes each fenced block to $WORK/blocks, and a line for it to $WORK/index:
# its file, where it is, its language, and the kind and subject of the comment above it.
split_blocks() {
    mkdir -p "$WORK/blocks"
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

# follow PAGE: runs its console blocks that name the calling test file.
follow() {
    local block place language mark subject count=0
    split_blocks "$1"
    while read -r block place language mark subject; do
        [[ $place == "$1":* && "$language $mark $subject" == "console tested ${BATS_TEST_FILENAME#"$ROOT/"}" ]] || continue
        run_console "$block" "$place" </dev/null || return 1
        ((++count))
    done <"$WORK/index"
    ((count > 0))
}
