#include "watch/policies.h"

#include "base/arena.h"
#include "json/tree.h"
#include "sys/files.h"
#include "sys/log.h"

#include <stdlib.h>

#define POLICIES_MAX_MEMORY ((size_t)128 * 1024 * 1024)

/* One source's policies, which last through changes to the other's. */
struct policy_batch {
    struct shared shared;
    struct arena *arena;
    struct list policies;
};

struct load {
    struct policies *policies;
    enum policy_source source;
    struct span documents; /* the cluster's */
    struct policy_batch *batch;
    struct faults faults; /* in the batch's arena */
};

static void destroy_batch(void *thing)
{
    struct policy_batch *batch = thing;
    arena_free(batch->arena);
    free(batch);
}

static void destroy_snapshot(void *thing)
{
    struct policy_snapshot *snapshot = thing;
    for (size_t source = 0; source < POLICY_SOURCES; source++)
        shared_release(snapshot->batches[source]);
    arena_free(snapshot->arena);
    free(snapshot);
}

static void read_files(void *context)
{
    struct load *load = context;
    list_each (const char, path, &load->policies->files.paths)
        if (!file_check_rereadable(path, &load->faults))
            return;
    struct list documents = { 0 };
    documents_load(&load->policies->files.paths, &documents, &load->faults);
    policies_read(&documents, &load->batch->policies, &load->faults);
}

void stored_policies_read(struct span documents, struct list *policies, struct faults *faults)
{
    const struct reader reader = { .faults = faults, .origin = "the cluster's policies" };
    const char *cause = NULL;
    array_each (document, documents.length ? tree_parse(documents, &cause) : NULL) {
        const struct policy *policy = policy_read(document, &reader);
        if (policy)
            list_add(policies, policy);
    }
    if (cause)
        reject(&reader, NULL, "%s", cause);
}

static void read_cluster(void *context)
{
    struct load *load = context;
    stored_policies_read(load->documents, &load->batch->policies, &load->faults);
}

static void combine(void *context)
{
    struct policy_snapshot *snapshot = context;
    struct list *all = arena_make(struct list);
    for (size_t source = 0; source < POLICY_SOURCES; source++) {
        const struct policy_batch *batch = snapshot->batches[source];
        if (batch) {
            list_add_all(all, &batch->policies);
            snapshot->counts[source] = batch->policies.count;
        }
    }
    snapshot->set = policy_set_new(all);
}

/* Of the new batch and the other source's current one. NULL when out of memory. */
static struct policy_snapshot *new_snapshot(const struct load *load)
{
    struct policy_snapshot *snapshot = malloc(sizeof *snapshot);
    if (!snapshot)
        return NULL;
    *snapshot = (struct policy_snapshot){ .shared = { 1, destroy_snapshot },
                                          .arena = arena_new(POLICIES_MAX_MEMORY, NULL) };
    for (size_t source = 0; source < POLICY_SOURCES; source++)
        snapshot->batches[source] = source == load->source
                                        ? shared_hold(load->batch)
                                        : latest_hold(&load->policies->batches[source]);
    if (snapshot->arena && arena_run(snapshot->arena, combine, snapshot) == ARENA_DONE)
        return snapshot;
    destroy_snapshot(snapshot);
    return NULL;
}

static bool publish(const struct load *load)
{
    struct policies *policies = load->policies;
    pthread_mutex_lock(&policies->publishing);
    struct policy_snapshot *snapshot = new_snapshot(load);
    if (snapshot) {
        latest_replace(&policies->batches[load->source], shared_hold(load->batch));
        if (snapshot->batches[SOURCE_CLUSTER] || !policies->from_cluster)
            latest_replace(&policies->snapshot, shared_hold(snapshot));
    }
    pthread_mutex_unlock(&policies->publishing);
    bool published = snapshot != NULL;
    shared_release(snapshot);
    return published;
}

/* Held until the current run ends. */
static struct policy_batch *new_batch(void)
{
    struct policy_batch *batch = malloc(sizeof *batch);
    if (!batch)
        arena_abandon();
    *batch = (struct policy_batch){ .shared = { 1, destroy_batch },
                                    .arena = arena_new(POLICIES_MAX_MEMORY, NULL) };
    arena_defer(shared_release, batch);
    if (!batch->arena)
        arena_abandon();
    return batch;
}

static void load_source(void *context, struct faults *faults)
{
    struct load *load = context;
    load->batch = new_batch();
    bool read =
        arena_run(load->batch->arena, load->source == SOURCE_FILES ? read_files : read_cluster,
                  load) == ARENA_DONE;
    if (read && faults_refuse(&load->faults))
        list_each (const struct fault, fault, &load->faults.refusals)
            refuse(faults, "%s", fault->text); /* a copy, which outlasts the batch */
    else if (!read || !publish(load))
        refuse(faults, "the policies need more memory than the %zu MiB allowed, or than there is",
               POLICIES_MAX_MEMORY >> 20);
}

void policies_describe(struct policies *policies, enum policy_source source, json_t *line)
{
    struct policy_batch *batch = latest_hold(&policies->batches[source]);
    size_t count = batch ? batch->policies.count : 0;
    shared_release(batch);
    json_object_set_new(line, "policies", json_integer((json_int_t)count));
    if (count == 0 && source == SOURCE_FILES && policies->files.paths.count > 0)
        log_warn(line, text_format("there is no policy in %s, so none from files is in force",
                                   text_listing(&policies->files.paths)));
}

static void describe_load(void *context, json_t *line)
{
    const struct load *load = context;
    policies_describe(load->policies, load->source, line);
}

static bool reload_source(struct load *load)
{
    return reload(&load->policies->reloads[load->source], load_source, load);
}

bool policies_open(struct policies *policies, const struct list *paths, bool from_cluster,
                   struct faults *faults)
{
    *policies = (struct policies){
        .snapshot = LATEST_NONE,
        .batches = { LATEST_NONE, LATEST_NONE },
        .publishing = PTHREAD_MUTEX_INITIALIZER,
        .from_cluster = from_cluster,
        .files.paths = *paths,
        .reloads = { { .source = "policy_files", .describe = describe_load },
                     { .source = "cluster_policies", .describe = describe_load } },
    };
    file_watch_start(&policies->files);
    return load_first(load_source, &(struct load){ .policies = policies, .source = SOURCE_FILES },
                      faults);
}

void policies_close(struct policies *policies)
{
    latest_replace(&policies->snapshot, NULL);
    for (size_t source = 0; source < POLICY_SOURCES; source++)
        latest_replace(&policies->batches[source], NULL);
}

void policies_refresh(struct policies *policies, bool forced)
{
    if (file_watch_due(&policies->files, policies->reloads[SOURCE_FILES].failing, forced))
        reload_source(&(struct load){ .policies = policies, .source = SOURCE_FILES });
}

bool policies_take_cluster(struct policies *policies, struct span documents)
{
    return reload_source(
        &(struct load){ .policies = policies, .source = SOURCE_CLUSTER, .documents = documents });
}
