/* resolve.h: the stage between matching and merging, which decides what each entry means for this
 * job. It reads the job as it was sent, and the merge sees only what it leaves. */
#pragma once
#include "merge/merge.h"

/* Finds the entries (struct entry) that apply to each role. If that would pass MERGE_MAX_STEPS it
 * finds none, and the merge refuses the job. */
struct resolved resolve(const struct list *entries, const struct job *job);
