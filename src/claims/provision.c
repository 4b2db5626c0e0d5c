#include "claims/provision.h"

struct order {
    const struct cluster *cluster;
    const struct job *job;
    const struct claim_template *template;
    bool dry_run;
    struct faults *faults;
};

static struct cluster_reply get_claim(const struct order *order, const json_t *claim)
{
    return cluster_await(ask_for_claim(order->cluster, claim));
}

/* Whether this made it; `found` then is nothing, and otherwise what has its name. */
static bool make_or_find(const struct order *order, json_t *claim, struct cluster_reply *found)
{
    const struct cluster_reply made =
        cluster_await(ask_to_create(order->cluster, claim, order->dry_run));
    if (made.status == CLUSTER_OK)
        return true;
    /* After any failure: a full quota answers before a taken name does. */
    *found = get_claim(order, claim);
    if (made.status == CLUSTER_FAILED && found->status != CLUSTER_OK)
        *found = made;
    return false;
}

static struct provision take_up(const struct order *order, const json_t *claim,
                                struct cluster_reply found)
{
    const struct fitness fitness = claim_fitness(found.object, claim, order->job);
    if (found.status != CLUSTER_OK)
        report_claim(
            order->faults, order->template, claim, FAULT("claimRejected"),
            text_format("could not be made: %s", found.status == CLUSTER_FAILED
                                                     ? found.cause
                                                     : "another of that name came and went"));
    else if (fitness.verdict == CLAIM_USABLE || fitness.verdict == CLAIM_OUTLIVES)
        return (struct provision){ CLAIM_ADOPTED, name_of_claim(claim) };
    else
        report_claim(order->faults, order->template, claim, FAULT("claimExists"), fitness.reason);
    return (struct provision){ CLAIM_REFUSED, name_of_claim(claim) };
}

struct provision provide_claim(const struct cluster *cluster, const struct job *job,
                               const struct claim_template *template, const struct replica *replica,
                               bool dry_run, struct faults *faults)
{
    const struct order order = { cluster, job, template, dry_run, faults };
    json_t *claim = claim_for(template, job, replica);
    /* All Pods but one find a shared claim there, and most find their own missing. */
    struct cluster_reply found = { .status = CLUSTER_MISSING };
    if (template->scope == SCOPE_JOB)
        found = get_claim(&order, claim);
    if (found.status != CLUSTER_MISSING && !claim_is_anothers(found.object, claim))
        return take_up(&order, claim, found);

    /* The usual name may have come free since, but the data is under the spare one. */
    json_t *spare = with_spare_name(claim);
    found = get_claim(&order, spare);
    if (found.status != CLUSTER_MISSING)
        return take_up(&order, found.object ? spare : claim, found);
    bool made = make_or_find(&order, claim, &found);
    if (!made && claim_is_anothers(found.object, claim)) {
        claim = spare;
        made = make_or_find(&order, claim, &found);
    }
    return made ? (struct provision){ CLAIM_CREATED, name_of_claim(claim) }
                : take_up(&order, claim, found);
}
