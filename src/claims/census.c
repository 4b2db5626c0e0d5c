#include "claims/census.h"

#include "base/arena.h"
#include "claims/volumes.h"
#include "json/tree.h"

static struct claim *add_claim(struct list *claims, struct claim claim)
{
    struct claim *added = memcpy(arena_make(struct claim), &claim, sizeof claim);
    list_add(claims, added);
    return added;
}

static int64_t sum(int64_t a, int64_t b)
{
    return b > INT64_MAX - a ? INT64_MAX : a + b;
}

/* One for each index, even where few run at once: a Pod that has finished keeps its claims. */
static void count_replicas(struct claim *claim, const struct role *role)
{
    claim->count = sum(claim->count, role->groups * role->indexes);
    claim->most = sum(claim->most, role->most_groups * role->most_indexes);
}

static void add_template(struct list *claims, const struct claim_template *template,
                         const struct job *job)
{
    bool shared = template->scope == SCOPE_JOB;
    struct claim *claim =
        add_claim(claims, (struct claim){ NULL, "volumeClaimTemplates", template->name,
                                          template->document, shared, shared });
    list_each (const struct role, role, &job->roles)
        if (!shared && claim_reaches(template, role))
            count_replicas(claim, role);
}

struct list job_claims(const struct job *job, const struct list *templates)
{
    struct list claims = { 0 };
    /* A template of scope Pod is met as the ephemeral volumes that it has added. */
    list_each (const struct claim_template, template, templates)
        if (template->scope != SCOPE_POD)
            add_template(&claims, template, job);
    list_each (json_t, template, &job->controller_claims)
        add_claim(&claims,
                  (struct claim){ NULL, job->claims_field, tree_text(template, "metadata", "name"),
                                  template, 1, 1 });
    list_each (const struct role, role, &job->roles) {
        array_each (volume, tree_get(role->template, "spec", "volumes")) {
            json_t *template = tree_get(volume, "ephemeral", "volumeClaimTemplate");
            if (template)
                count_replicas(
                    add_claim(&claims, (struct claim){ role, "volumes", tree_text(volume, "name"),
                                                       .value = template }),
                    role);
        }
    }
    return claims;
}

struct quantity claim_size(const struct claim *claim)
{
    return amount_of(tree_get(claim->value, "spec", "resources", "requests", "storage"));
}
