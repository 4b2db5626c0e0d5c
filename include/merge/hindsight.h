/* hindsight.h: telling what trainhook has put into a stored job, from a merge of the job with its
 * own plan. A value that equals an entry's is taken for that entry's, though its author may have
 * had it too. */
#pragma once
#include "merge/ballot.h"

/* The part of the slot's present value that no policy accounts for; NULL if there is none. */
json_t *slot_as_written(const struct ballot *ballot, const struct slot *slot);

/* The role's template with only such parts. */
json_t *template_as_written(const struct role_merge *role);

/* As explain_ballot and explain_role, of the values that the job has. They change the ballots. */
json_t *explain_stored_ballot(const struct ballot *ballot);
json_t *explain_stored_role(const struct role_merge *role);
