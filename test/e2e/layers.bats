#!/usr/bin/env bats
# The shape of the source, as docs/architecture.md draws it. Needs no cluster.

bats_require_minimum_version 1.5.0
load ../lib/kinds

setup() {
    cd "$BATS_TEST_DIRNAME/../.." || return
}

# Prints each include that points up or sideways, or takes a private header out of its folder.
misplaced_includes() {
    awk -v layers="$(sed -n '/^cli → /,/base$/p' docs/architecture.md | xargs)" \
        -v private=" $(grep -l 'Private to' include/*/*.h | xargs) " '
        function is_private(file) { return index(private, " " file " ") }
        BEGIN {
            for (level = split(layers, rows, " → "); level > 0; level--)
                for (i = split(rows[level], folders, ", "); i > 0; i--)
                    depth[folders[i]] = level
        }
        /^# *include "/ {
            split(FILENAME, from, "/")
            split($0, quoted, "\"")
            split(quoted[2], to, "/")
            if (!(from[2] in depth) || !(to[1] in depth) || quoted[2] ~ /\.\./)
                flaw = "is outside the layers"
            else if (from[2] != to[1] && depth[from[2]] >= depth[to[1]])
                flaw = "points the wrong way"
            else if (is_private("include/" quoted[2]) &&
                     (from[2] != to[1] || (from[1] == "include" && !is_private(FILENAME))))
                flaw = "is private"
            else
                next
            print FILENAME ": " quoted[2] " " flaw
        }' src/*/*.c src/*/*/*.c include/*/*.h
}

@test "every include points down, and private headers stay in their folder" {
    run -0 misplaced_includes
    echo "$output"
    [ -z "$output" ]
}

@test "each kind of misplaced include is found" {
    cp -r docs include src "$BATS_TEST_TMPDIR"
    cd "$BATS_TEST_TMPDIR"
    echo '#include "workload/job.h"' >src/base/up.c
    echo '#include "admission/steps.h"' >src/cli/prying.c
    echo '#include "other/thing.h"' >src/cli/stray.c
    echo '#include "merge/merge.h"' >src/rank/sideways.c
    echo '#include "admission/steps.h"' >include/admission/leaky.h
    run -0 misplaced_includes
    diff - <(echo "$output") <<'END'
src/base/up.c: workload/job.h points the wrong way
src/cli/prying.c: admission/steps.h is private
src/cli/stray.c: other/thing.h is outside the layers
src/rank/sideways.c: merge/merge.h points the wrong way
include/admission/leaky.h: admission/steps.h is private
END
}

# Prints each line outside the kinds' folders that has a kind's name or group, in code or comment.
# "Job" and "batch" are plain words too, so they count only as a group or in a comparison.
named_kinds() {
    local names
    names=$(described_kinds | awk '{
        sub("/.*", "", $1)
        print ($1 ~ /\./ ? $1 : "\"" $1 "[./\"]")
        print $4 == "Job" ? "(equal|among|find)\\(.*\"Job\"" : $4 }')
    grep -rniE "$names" src include --exclude-dir kinds || true
}

@test "no kind is named outside src/kinds" {
    [ "$(described_kinds | wc -l)" -eq "$(grep -oE '&[a-z_0-9]+|KIND\(' src/kinds/kinds.c | wc -l)" ]
    run -0 named_kinds
    echo "$output"
    [ -z "$output" ]
}

@test "each way of naming a kind is found" {
    cp -r include src "$BATS_TEST_TMPDIR"
    cd "$BATS_TEST_TMPDIR"
    printf '%s\n' '/* For a TrainJob. */' 'bool of_jobset;' 'get("kubeflow.org/v1");' 'get("batch/v1");' \
        'text_equal(kind->name, "Job");' '/* A batch of jobs. */' >src/merge/special.c
    run -0 named_kinds
    [ "$(cut -d : -f 1,2 <<<"$output" | xargs)" = "$(seq -f src/merge/special.c:%g 5 | xargs)" ]
}

# circles OBJECT...: prints what tsort says of circles among their uses of each other's symbols.
circles() {
    nm -A -g -P "$@" | awk '
        $3 == "U" { uses[$1, $2]; next }
        { home[$2] = $1 }
        END { for (use in uses) { split(use, part, SUBSEP); if (part[2] in home) print part[1], home[part[2]] } }' |
        { tsort >/dev/null; } 2>&1 || true
}

@test "no folder's files call each other in a circle" {
    objects=$(dirname "${TRAINHOOK_PROGRAM:-build/asan/trainhook}")
    found=$(for folder in src/*/; do
        mapfile -t files < <(find "$folder" -name '*.c' | sed "s|^|$objects/|; s|c$|o|")
        circles "${files[@]}" 2>&1
    done)
    echo "$found"
    [ -z "$found" ]
}

@test "a circle is found" {
    cd "$BATS_TEST_TMPDIR"
    for pair in a:b b:c c:a; do
        echo "void ${pair#*:}(void); void ${pair%:*}(void) { ${pair#*:}(); }" | cc -x c -c -o "${pair%:*}.o" -
    done
    [ -z "$(circles a.o b.o)" ]
    [[ $(circles a.o b.o c.o) == *loop* ]]
}
