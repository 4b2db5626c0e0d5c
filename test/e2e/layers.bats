#!/usr/bin/env bats
# Includes point one way, as docs/architecture.md draws them. Needs no program and no cluster.

bats_require_minimum_version 1.5.0

setup() {
    cd "$BATS_TEST_DIRNAME/../.." || return
}

# Prints each include that points up or sideways, or takes a private header out of its folder.
misplaced_includes() {
    awk -v layers="$(grep -m 1 '^cli → ' docs/architecture.md)" \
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
        }' src/*/*.c include/*/*.h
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
    echo '#include "merge/ballot.h"' >include/merge/leaky.h
    run -0 misplaced_includes
    diff - <(echo "$output") <<'END'
src/base/up.c: workload/job.h points the wrong way
src/cli/prying.c: admission/steps.h is private
src/cli/stray.c: other/thing.h is outside the layers
src/rank/sideways.c: merge/merge.h points the wrong way
include/merge/leaky.h: merge/ballot.h is private
END
}
