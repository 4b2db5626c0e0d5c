/* By default a Job replaces a Pod as soon as that begins to end, and may be writing a checkpoint.
 */
#include "claims/volumes.h"
#include "compose/compose.h"
#include "kinds/batch.h"

#define POLICY "podReplacementPolicy"
#define AFTER_ITS_END "Failed"

void keep_one_writer(json_t *spec)
{
    tree_put(spec, KEYS(POLICY), json_string(AFTER_ITS_END));
}

void store_one_writer(json_t *draft, const struct composition *composition, struct faults *faults)
{
    const struct job *job = composition->job;
    list_each (const struct role, role, &job->roles) {
        if (composition->version < SINCE_ONE_WRITER ||
            !has_replica_claim(&composition->claim_templates, role->name))
            continue;
        json_t *spec = role_edit_holder(role, draft);
        const json_t *own = tree_get(spec, POLICY);
        /* In a built-in kind it may be the API server's. */
        if (own && !text_equal(json_string_value(own), AFTER_ITS_END) && !job->kind->built_in)
            report(faults, FAULT("oneWriter", .role = role->name, .field = POLICY, .warning = true),
                   "becomes " AFTER_ITS_END ", or two Pods could write to one replica's claim");
        keep_one_writer(spec);
    }
}
