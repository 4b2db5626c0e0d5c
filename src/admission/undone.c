/* An update that the plan undoes succeeds all the same, and kubectl says "patched". What the stored
 * job would be warned of too is no part of the update, and is taken out with its other faults. */
#include "admission/steps.h"
#include "json/tree.h"
#include "merge/provenance.h"
#include "merge/stages.h"

/* Applying a manifest again drops all that trainhook has added, and nobody means that. */
static bool is_an_edit(const struct request *request)
{
    return text_among(request->field_manager, KEYS("kubectl-edit", "kubectl-patch", "kubectl-set",
                                                   "kubectl-label", "kubectl-annotate"));
}

/* A manifest's own annotations beat its template, as they did when it was created. */
static bool is_replaced(const struct ballot *ballot, const struct slot *slot)
{
    list_each (const struct offer, offer, &slot->offers)
        if (offer->entry == &ballot->role->template)
            return !offer_stands(slot, offer) && slot->winner->entry->source->policy;
    return false;
}

/* Where the template's own value wins, items were joined to it. */
static const struct entry *cause_of(const struct ballot *ballot, const struct slot *slot)
{
    const struct entry *entry = slot->winner->entry;
    list_each (const struct offer, offer, &slot->offers)
        if (entry == &ballot->role->template && offer->joins && !offer->left_out)
            entry = offer->entry;
    return entry;
}

static void warn_in(const struct ballot *ballot, bool edit, struct faults *faults)
{
    for (enum field_id id = 0; id < FIELD_COUNT; id++)
        list_each (const struct slot, slot, &ballot->slots[id].values)
            if (slot_changes(slot) && (edit || is_replaced(ballot, slot)))
                report(faults,
                       FAULT("undone", .role = ballot->role->role->name,
                             .field = slot_name(ballot, slot), .value = slot->present,
                             .warning = true),
                       "this change is %sundone: the job's plan keeps %s from %s",
                       slot->winner->entry == &ballot->role->template ? "partly " : "",
                       slot_show(slot, slot->value), entry_name(cause_of(ballot, slot)));
}

void warn_of_undone_changes(const struct review *review, const struct composition *composition,
                            struct faults *faults)
{
    bool edit = is_an_edit(review->request);
    if (review->request->same_manifest)
        return;
    if (composition->job_values)
        warn_in(composition->job_values, edit, faults);
    list_each (const struct role_merge, role, &composition->merge.roles) {
        const struct list ballots = ballots_of(role);
        list_each (const struct ballot, ballot, &ballots)
            if (!role->job->runtime && !(role->job->mirror && ballot->container))
                warn_in(ballot, edit, faults);
    }
}
