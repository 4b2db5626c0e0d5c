#include "claims/claim.h"

#include "base/arena.h"
#include "claims/volumes.h"
#include "json/tree.h"
#include "workload/names.h"

#include <string.h>

const char *const claim_identity[] = { LABEL_JOB_KIND, LABEL_JOB_NAME, LABEL_TEMPLATE,
                                       LABEL_ROLE,     LABEL_INDEX,    NULL };

static const char *claim_name(const struct claim_template *template, const struct job *job,
                              const struct replica *replica)
{
    if (template->scope != SCOPE_REPLICA)
        return text_format("%s-%s", template->name, job->name);
    if (!job->kind->pods.role_label)
        return text_format("%s-%s-%s", template->name, job->name, replica_index_text(replica));
    return text_format("%s-%s-%s-%s", template->name, job->name, replica->role,
                       replica_index_text(replica));
}

static json_t *labels_for(const struct claim_template *template, const struct job *job,
                          const struct replica *replica)
{
    json_t *labels = tree_draft(template->labels);
    bool own = template->scope == SCOPE_REPLICA;
    tree_put(labels, KEYS(LABEL_MANAGED), json_string("true"));
    tree_put(labels, KEYS(LABEL_JOB_KIND), json_string(kind_title(job->kind)));
    tree_put(labels, KEYS(LABEL_JOB_NAME), json_string(job->name));
    tree_put(labels, KEYS(LABEL_TEMPLATE), json_string(template->name));
    tree_put(labels, KEYS(LABEL_ROLE), own ? json_string(replica->role) : NULL);
    tree_put(labels, KEYS(LABEL_INDEX), own ? json_string(replica_index_text(replica)) : NULL);
    return labels;
}

json_t *claim_for(const struct claim_template *template, const struct job *job,
                  const struct replica *replica)
{
    json_t *metadata =
        json_pack("{s:s, s:s, s:O, s:O*}", "name", claim_name(template, job, replica), "namespace",
                  job->namespace, "labels", labels_for(template, job, replica), "annotations",
                  template->annotations);
    /* No blockOwnerDeletion: some clusters demand further rights for it. */
    json_t *uid = tree_get(job->object, "metadata", "uid");
    if (!template->retain && uid)
        tree_put(metadata, KEYS("ownerReferences"),
                 json_pack("[{s:s, s:s, s:s, s:O}]", "apiVersion", job->kind->api_version, "kind",
                           job->kind->name, "name", job->name, "uid", uid));
    return json_pack("{s:s, s:s, s:O, s:O}", "apiVersion", "v1", "kind", "PersistentVolumeClaim",
                     "metadata", metadata, "spec", template->spec);
}

const char *name_of_claim(const json_t *claim)
{
    return tree_text(claim, "metadata", "name");
}

static struct lookup lookup_of(const json_t *claim)
{
    return (struct lookup){ "v1", "persistentvolumeclaims",
                            tree_text(claim, "metadata", "namespace"),
                            .name = name_of_claim(claim) };
}

struct question *ask_for_claim(const struct cluster *cluster, const json_t *claim)
{
    const struct lookup lookup = lookup_of(claim);
    return cluster_ask(cluster, &lookup);
}

struct question *ask_to_create(const struct cluster *cluster, json_t *claim, bool dry_run)
{
    struct lookup lookup = lookup_of(claim);
    lookup.verb = ASK_CREATE;
    lookup.body = claim;
    lookup.dry_run = dry_run;
    return cluster_ask(cluster, &lookup);
}

void report_claim(struct faults *faults, const struct claim_template *template, const json_t *claim,
                  struct fault fault, const char *what)
{
    fault.field = claim_field(template);
    fault.value = tree_get(claim, "metadata", "name");
    report(faults, fault, "the claim \"%s\" %s", name_of_claim(claim), what);
}

json_t *with_spare_name(json_t *claim)
{
    struct buffer identity = { 0 };
    for (const char *const *key = claim_identity; *key; key++) {
        const char *value = tree_text(claim, "metadata", "labels", *key);
        buffer_format(&identity, "%s/", value ? value : "");
    }
    json_t *spare = tree_draft(claim);
    tree_put(spare, KEYS("metadata", "name"),
             json_sprintf("%s-%s", name_of_claim(claim), text_hash(identity.bytes)));
    return spare;
}

/* Cuts "-<number>" off the end of `text`; -1 if it has none. */
static int64_t take_number(char *text)
{
    char *dash = strrchr(text, '-');
    if (!dash)
        return -1;
    *dash = '\0';
    return text_to_count(dash + 1);
}

/* Reads the rest of `replica` from the name, by whether it is grouped. */
static bool is_for_a_replica(const struct claim_template *template, const struct job *job,
                             const char *name, struct replica *replica)
{
    char *rest = text_duplicate(name);
    replica->index = take_number(rest);
    replica->group = replica->grouped ? take_number(rest) : 0;
    size_t prefix = strlen(template->name) + strlen(job->name) + 2;
    if (job->kind->pods.role_label)
        replica->role = strlen(rest) > prefix ? rest + prefix : "";
    const struct role *role = job_role(job, replica->role);
    return role && role->grouped == replica->grouped && claim_reaches(template, role) &&
           replica->index >= 0 && replica->index < role->most_indexes && replica->group >= 0 &&
           replica->group < role->most_groups &&
           text_equal(name, claim_name(template, job, replica));
}

static bool has_usual_name(const struct claim_template *template, const struct job *job,
                           const char *name, struct replica *replica)
{
    *replica = (struct replica){ .role = job->kind->roles->name };
    if (template->scope != SCOPE_REPLICA)
        return text_equal(name, claim_name(template, job, replica));
    if (is_for_a_replica(template, job, name, replica))
        return true;
    replica->grouped = true;
    return is_for_a_replica(template, job, name, replica);
}

json_t *claim_planned(const struct claim_template *template, const struct job *job,
                      const char *name)
{
    struct replica replica;
    if (template->scope == SCOPE_POD || !text_starts_with(name, template->name))
        return NULL;
    if (has_usual_name(template, job, name, &replica))
        return claim_for(template, job, &replica);
    const char *dash = strrchr(name, '-');
    if (!dash || !has_usual_name(template, job, text_copy(name, (size_t)(dash - name)), &replica))
        return NULL;
    json_t *claim = claim_for(template, job, &replica);
    return text_equal(name, name_of_claim(with_spare_name(claim))) ? claim : NULL;
}

bool claim_is_wanted(const struct list *templates, const struct job *job, const char *name)
{
    list_each (const struct claim_template, template, templates)
        if (claim_planned(template, job, name))
            return true;
    return false;
}

struct list claim_replicas(const struct claim_template *template, const struct job *job,
                           size_t most)
{
    struct list replicas = { 0 };
    if (template->scope != SCOPE_REPLICA) {
        list_add(&replicas, arena_make(struct replica));
        return replicas;
    }
    list_each (const struct role, role, &job->roles) {
        if (!claim_reaches(template, role))
            continue;
        for (int64_t i = 0; i < role->most_groups * role->most_indexes && replicas.count < most;
             i++) {
            struct replica *replica = arena_make(struct replica);
            *replica = (struct replica){ text_lower(role->name), i / role->most_indexes,
                                         i % role->most_indexes, role->grouped };
            list_add(&replicas, replica);
        }
    }
    return replicas;
}
