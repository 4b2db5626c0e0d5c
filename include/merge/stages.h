/* stages.h: the stages of merging one role, in their order. */
#pragma once
#include "merge/ballot.h"

/* collect.c: makes the role's ballots and hands each the offers that name it. */
void collect_offers(struct role_merge *role);

/* added.c: makes a ballot for each init container that an entry adds. */
void add_init_containers(struct role_merge *role);

/* added.c: the init containers' ballots, in the order in which they run. */
struct list init_containers_in_order(const struct role_merge *role);

/* collect.c: refuses what the job's own entries name but no role has. */
void check_targets(struct merge *merge, const struct job *job);

/* collect.c: what an enforced Pod securityContext, and the main container, mean for a container. */
void collect_implied_offers(struct ballot *container);

/* sharing.c: leaves out a volume whose claim another has. It runs before the Pod's ballot opens. */
void share_claims(struct ballot *pod);

/* sharing.c: points a slot's mounts of such a volume at the one that stays. */
void redirect_mounts(const struct role_merge *role, const struct slot *slot);

/* copies.c: in a copy, a manager's default looks like the template's own value. This leaves it out
 * where an enforced value beats it. It runs as a ballot opens, so that no stage takes it for the
 * job's. */
void displace_managers_defaults(const struct ballot *ballot);

/* copies.c: the other value that the manager enforces, or NULL. Each cluster's Deny values hold, so
 * neither outranks the other's. */
const struct offer *managers_rival(const struct slot *slot, const struct offer *enforced);

/* screen.c: leaves out the offers that cannot stand. The Pod's come after every container's result.
 */
void screen_container(struct ballot *container);
void screen_pod(struct ballot *pod);

/* mounts.c, volumes.c: their parts of that. */
void screen_mounts(const struct ballot *container);
void screen_volumes(const struct ballot *pod);

/* fixed.c: its part of that, which leaves out resources that a queue would not count. */
void screen_resources(const struct ballot *ballot);

/* fixed.c: leaves out each offer that would change the slot and has an obstacle. It refuses the
 * author's, and a job that lacks an enforced value. */
typedef const char *obstacle_finder(const struct ballot *ballot, const struct slot *slot,
                                    const struct offer *offer);
void keep_as_given(const struct ballot *ballot, const struct slot *slot, obstacle_finder *find);

/* fixed.c: whether the slot's outcome is not what the Pod would have without trainhook. */
bool slot_needs_trainhook(const struct ballot *ballot, const struct slot *slot);

/* volumes.c: as note_volume_uses gives them, once every container has its result. */
const json_t *volumes_in_use(struct role_merge *role);

/* volumes.c: a key for a volume as one policy knows it. */
const char *volume_of_policy(const struct source *source, const char *volume);

/* decide.c: picks winners and reports conflicts. */
void decide(struct ballot *ballot);

/* join.c: leaves out the joining offers that cannot stand, before the winner is picked. */
void screen_joins(const struct ballot *ballot, const struct slot *slot);

/* join.c: adds the others' items to the slot's outcome. */
void join_items(const struct ballot *ballot, struct slot *slot);

/* join.c: `value` with the items of sources from `weakest` up, or for NULL of all. It is `value`
 * itself if it lacks none. */
json_t *with_joined_items(const struct slot *slot, json_t *value, const struct source *weakest);

/* terms.c: decides the required node affinity, which has no single winner. */
void narrow_terms(struct ballot *pod, struct slot *slot);

/* terms.c: the terms by which sources other than the template and native entries narrow; or NULL.
 */
json_t *terms_beyond_controller(const struct ballot *pod, const struct slot *slot);

/* volumes.c: makes a shorthand's claim read-only where all its mounts are. */
void mark_read_only_claims(struct ballot *pod);

/* write.c: sets the ballot's result. */
void write_winners(struct ballot *ballot);

/* write.c: whether the slot's outcome differs from what the template has. */
bool slot_changes(const struct slot *slot);

/* write.c: whether the slot's item, if it is new, goes ahead of the container's own. */
bool goes_first(const struct slot *slot);

/* write.c: puts a slot's value into a draft that has no item of its identity. */
void write_new_value(json_t *draft, const struct setting *setting, json_t *value);

/* attempt.c: all of those stages, without the offers in `yielded`, which may be NULL. */
struct role_merge *attempt_role(struct merge *merge, const struct job *job, const struct role *role,
                                const json_t *yielded);

/* yield.c: the attempt that keeps the strongest defaults and Warn values that clash with nothing.
 * It has the faults of the clashes that remain. */
struct role_merge *merge_without_clashes(struct merge *merge, const struct job *job,
                                         const struct role *role);

/* deferred.c: a PodSpecOverride of the values that `pick` gives for a merged role's slots. */
json_t *picked_values(const struct role_merge *role,
                      json_t *(*pick)(const struct ballot *ballot, const struct slot *slot));

/* deferred.c: the role's entry of merge->pod_values; NULL for a copy's that needs none. */
json_t *deferred_values(const struct role_merge *role);

/* explain.c: the role's entry of merge->explanation. */
json_t *explain_role(const struct role_merge *role);
json_t *explain_ballot(const struct ballot *ballot);

/* added.c: the Pod's ballot, then the init containers' and the others'. */
struct list ballots_of(const struct role_merge *role);

/* join.c: `value` as it was before the slot's offers joined it; NULL if they are all of it. */
json_t *without_joined_items(const struct slot *slot, json_t *value);

/* terms.c: node terms as they were before these narrowed them; NULL if there were none. */
json_t *without_requirements_of(json_t *values, json_t *narrowing);
