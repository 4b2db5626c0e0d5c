/* What a merged job makes of its claim templates. */
#include "claims/volumes.h"
#include "compose/entries.h"
#include "json/tree.h"

static bool is_shared_by_several_nodes(const struct claim_template *template, const struct job *job)
{
    const json_t *modes = tree_get(template->spec, "accessModes");
    if (template->scope != SCOPE_JOB || tree_has_text(modes, "ReadWriteMany") ||
        tree_has_text(modes, "ReadOnlyMany"))
        return false;
    int64_t pods = 0;
    list_each (const struct role, role, &job->roles)
        if (pods < 2 && claim_reaches(template, role))
            pods += role->most_pods;
    return pods > 1;
}

static void warn_of_locked_claim(const struct claim_template *template, const struct job *merged,
                                 struct faults *faults)
{
    list_each (const struct role, role, &merged->roles) {
        int64_t user = claim_locks_out(template, role);
        if (user) {
            report(
                faults, FAULT("noFsGroup", .field = claim_field(template), .warning = true),
                "%s runs as the user %d with no securityContext.fsGroup, and only root can write "
                "to most new disks; set one",
                role->name, (int)user);
            return;
        }
    }
}

void check_claim(const struct claim_candidate *claim, const struct job *merged,
                 struct faults *faults)
{
    const struct claim_template *template = claim->template;
    const char *misfit = claim->policy ? NULL : claim_misfit(template, merged, false);
    if (misfit)
        report(faults, FAULT("claimMisfit", .source = template->label), "%s (%s): %s",
               template->label, template->name, misfit);
    if (is_shared_by_several_nodes(template, merged))
        report(faults, FAULT("claimOnOneNode", .field = claim_field(template), .warning = true),
               "several Pods share this claim, but its accessModes %s "
               "keep it to one node; use ReadWriteMany, or scope Replica",
               tree_show(tree_get(template->spec, "accessModes")));
    warn_of_locked_claim(template, merged, faults);
}

/* A job copied from another has that job's placeholders, and perhaps not its templates. */
void check_placeholders(const struct composition *composition, struct faults *faults)
{
    list_each (const struct role, role, &composition->merge.merged->roles) {
        array_each (volume, tree_get(role->template, "spec", "volumes")) {
            const char *name = placeholder_template(volume);
            const char *own = tree_text(volume, "name");
            if (name && !claim_template_for(&composition->claim_templates, name, role))
                report(faults,
                       FAULT("unknownClaim", .role = role->name,
                             .field = text_format("volumes[%s]", own ? own : ""), .value = volume),
                       "stands for the claim template \"%s\", which this role "
                       "does not have; remove the volume, or add the template",
                       name);
        }
    }
}
