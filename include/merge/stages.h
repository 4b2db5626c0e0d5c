/* stages.h: the stages of merging one role, in their order. */
#pragma once
#include "merge/ballot.h"

/* collect.c: makes the role's ballots and hands each the offers that name it. `found` holds, as
 * keys, the containers that untargeted entries have found in some role. */
void collect_offers(struct role_merge *role, json_t *found);

/* added.c: makes a ballot for each init container that an entry adds. */
void add_init_containers(struct role_merge *role);

/* added.c: the init containers' ballots, in the order in which they run. */
struct list init_containers_in_order(const struct role_merge *role);

/* collect.c: refuses what the job's own entries name but no role has. */
void check_targets(struct merge *merge, const struct job *job, const json_t *found);

/* collect.c: what an enforced Pod securityContext, and the main container, mean for a container. */
void collect_implied_offers(struct ballot *container);

/* screen.c: leaves out the offers that cannot stand. The Pod's come after every container's result.
 */
void screen_container(struct ballot *container);
void screen_pod(struct ballot *pod);

/* pairs.c: the same, for values that the API server would reject beside another. */
void screen_pairs(const struct ballot *container);

/* decide.c: picks winners and reports conflicts. */
void decide(struct ballot *ballot);

/* terms.c: decides the required node affinity, which has no single winner. */
void narrow_terms(struct ballot *pod, struct slot *slot);

/* terms.c: the terms by which sources other than the template and native entries narrow; or NULL.
 */
json_t *terms_beyond_controller(const struct ballot *pod, const struct slot *slot);

/* write.c: sets the ballot's result. */
void write_winners(struct ballot *ballot);

/* write.c: whether the slot's item, if it is new, goes ahead of the container's own. */
bool goes_first(const struct slot *slot);

/* write.c: puts a slot's value into a draft that has no item of its identity. */
void write_new_value(json_t *draft, const struct setting *setting, json_t *value);

/* explain.c: the role's entry of merge->explanation. */
json_t *explain_role(const struct role_merge *role);

/* added.c: the Pod's ballot, then the init containers' and the others'. */
struct list ballots_of(const struct role_merge *role);
