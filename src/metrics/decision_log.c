#include "metrics/decision_log.h"

#include "json/tree.h"
#include "metrics/metrics.h"
#include "policy/policy.h"
#include "sys/log.h"
#include "sys/scratch.h"

enum { MOST_POLICIES_LOGGED = 16 };

struct record {
    enum endpoint endpoint;
    const struct exchange *exchange;
    uint64_t microseconds;
};

static void set_count(json_t *line, const char *key, uint64_t count)
{
    if (count)
        json_object_set_new_nocheck(line, key, json_integer((json_int_t)count));
}

static void set_titles(json_t *line, const char *key, const char *const *titles, size_t count)
{
    if (count == 0)
        return;
    json_t *array = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(array, json_string(titles[i]));
    json_object_set_new_nocheck(line, key, array);
}

static void add_request(json_t *line, const struct request *request)
{
    log_set_text(line, "operation", request->operation);
    log_set_text(line, "kind", request->kind);
    log_set_text(line, "namespace", request->namespace);
    if (request->name && *request->name)
        log_set_text(line, "name", request->name);
    else
        log_set_text(line, "generate_name", tree_text(request->object, "metadata", "generateName"));
    log_set_text(line, "user", request->user);
    if (request->dry_run)
        json_object_set_new_nocheck(line, "dry_run", json_true());
}

static void add_decision(json_t *line, const struct decision *decision)
{
    const char *titles[MOST_POLICIES_LOGGED];
    size_t count = 0;
    log_set_text(line, "step", step_name(decision->step));
    log_set_text(line, "outcome", outcome_name(outcome_of(decision)));
    list_each (const struct policy, policy, &decision->policies)
        if (count < COUNT_OF(titles))
            titles[count++] = policy->title;
    set_titles(line, "policies", titles, count);
    count = blamed_policies(&decision->faults.refusals, titles, COUNT_OF(titles));
    set_titles(line, "refused_by", titles, count);
    count = blamed_policies(&decision->faults.warnings, titles, COUNT_OF(titles));
    set_titles(line, "warned_by", titles, count);
    set_count(line, "faults", decision->faults.refusals.count);
    set_count(line, "warnings", decision->faults.warnings.count);
    set_count(line, "claims_created", decision->claims_created);
    set_count(line, "claims_adopted", decision->claims_adopted);
}

static void write_record(void *context)
{
    const struct record *record = context;
    json_t *line = log_line(LOG_INFO, "decision");
    log_set_text(line, "endpoint", endpoint_name(record->endpoint));
    log_set_text(line, "uid", record->exchange->uid);
    add_request(line, &record->exchange->request);
    add_decision(line, &record->exchange->decision);
    set_count(line, "duration_us", record->microseconds);
    log_write(line);
}

void log_decision(enum endpoint endpoint, const struct exchange *exchange, uint64_t microseconds)
{
    scratch_run(write_record, &(struct record){ endpoint, exchange, microseconds });
}
