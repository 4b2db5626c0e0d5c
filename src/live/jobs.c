#include "live/jobs.h"

#include "base/syntax.h"
#include "json/tree.h"
#include "policy/plan.h"
#include "workload/owners.h"

/* Owners may form a circle. */
enum { MOST_OWNERS = 8 };

const char *kind_resource(const struct kind *kind)
{
    return text_format("%s.%s", kind->plural, kind->group);
}

const struct kind *kind_called(const char *word)
{
    const char *dot = strchr(word, '.');
    const char *name = dot ? text_copy(word, (size_t)(dot - word)) : word;
    kinds_each (kind, kinds)
        for (const char *const *known =
                 KEYS(kind_title(kind), kind->name, kind->plural, kind->short_name);
             *known; known++)
            if (text_equal_ignoring_case(name, *known) &&
                (!dot || text_equal(dot + 1, kind->group)))
                return kind;
    return NULL;
}

struct named_object named_object_of(const char *text)
{
    const char *slash = strchr(text, '/');
    if (!slash || slash == text || !is_dns_subdomain(slash + 1))
        return (struct named_object){ 0 };
    return (struct named_object){ text_copy(text, (size_t)(slash - text)), slash + 1 };
}

struct findings get_jobs(const struct kubectl *kubectl, const struct kind *kind, struct query query)
{
    struct findings found = { .status = NO_SUCH_KIND };
    kinds_each (version, kinds) {
        if (found.status != NO_SUCH_KIND ||
            !text_equal(kind_resource(version), kind_resource(kind)))
            continue;
        query.resource = text_format("%s.%s.%s", kind->plural,
                                     strchr(version->api_version, '/') + 1, kind->group);
        found = kubectl_get(kubectl, query);
    }
    return found;
}

struct survey survey_jobs(const struct kubectl *kubectl, struct query query, struct faults *faults)
{
    struct survey survey = { .kept = json_array() };
    struct table asked = { 0 };
    kinds_each (kind, kinds) {
        query.resource = kind_resource(kind);
        if (table_get(&asked, query.resource) || faults_refuse(faults))
            continue;
        table_put(&asked, query.resource, kind);
        const struct findings found = get_jobs(kubectl, kind, query);
        json_array_extend(survey.kept, found.kept);
        if (found.status == FORBIDDEN)
            table_add(&survey.skipped, query.resource);
        else if (found.status == FAILED)
            refuse(faults, "%s", found.cause);
    }
    if (survey.skipped.values.count > 0)
        caution(faults, "skipped %s, which you may not list%s",
                text_listing(&survey.skipped.values),
                kubectl->all_namespaces ? " in all namespaces" : "");
    return survey;
}

json_t *job_above(const struct kubectl *kubectl, json_t *object, struct faults *faults)
{
    for (int i = 0; i < MOST_OWNERS && !(kind_of(object) && plan_annotation(object)); i++) {
        const json_t *owner = controller_of(object);
        if (!kind_of(owner) || !tree_text(owner, "name"))
            break;
        const struct findings found =
            get_jobs(kubectl, kind_of(owner),
                     (struct query){ .name = tree_text(owner, "name"),
                                     .namespace = tree_text(object, "metadata", "namespace") });
        if (found.status != FOUND) {
            refuse(faults, "cannot read the job above it: %s", found.cause);
            return NULL;
        }
        object = json_array_get(found.kept, 0);
    }
    return object;
}
