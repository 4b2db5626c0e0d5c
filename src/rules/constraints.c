/* A policy's constraints: tests of the values that a path leads to. */
#include "base/arena.h"
#include "base/work.h"
#include "json/tree.h"
#include "policy/condition.h"
#include "policy/documents.h"
#include "policy/fields.h"
#include "policy/pattern.h"
#include "policy/selector.h"
#include "policy/value_path.h"
#include "rules/rule.h"
#include "schema/shape_table.h"
#include "workload/job_values.h"
#include "workload/template.h"

/* What a fault takes of memory, and so a bound on their number. */
enum { WORK_OF_A_FAULT = 4096 };

struct trial {
    const struct rule_context *context;
    json_t *constraint;
    const struct value_path *path;
    const char *allows, *forbids; /* its `in` and `notIn`, in words */
    const struct role *role;      /* NULL for a path into the job itself */
};

static const char *text_of_value(const json_t *value)
{
    return json_is_string(value) ? json_string_value(value) : tree_dump(value);
}

/* Otherwise "//etc" would get round a pattern for "/etc". */
static const char *as_compared(const struct place *place, const char *text)
{
    bool is_path = text_among(place->name, KEYS("mountPath", "devicePath"))
                       ? *text != '*'
                       : text_among(place->name, KEYS("path", "workingDir")) && *text == '/';
    return is_path ? clean_path(text) : text;
}

static bool is_among(const struct trial *trial, const struct place *place, json_t *value,
                     json_t *patterns)
{
    const char *text = as_compared(place, text_of_value(value));
    array_each (pattern, patterns) {
        const char *written = text_of_value(pattern);
        if (!spend(&trial->context->inquest->work_left,
                   WORK_OF_A_LOOK + strlen(text) + strlen(written)))
            break;
        if (pattern_matches(as_compared(place, written), text) ||
            (trial->path->shape->type == SHAPE_QUANTITY &&
             shape_equal(trial->path->shape, pattern, value)))
            return true;
    }
    return false;
}

static bool is_empty(const json_t *value)
{
    return !value ||
           ((json_is_string(value) || json_is_array(value) || json_is_object(value)) &&
            json_string_length(value) + json_array_size(value) + json_object_size(value) == 0);
}

/* What the API server fills in is nobody's choice. */
static bool is_set(const struct trial *trial, const struct place *place, json_t *value)
{
    const struct field *field = NULL;
    /* In a merge that is a value, which a policy can enforce. */
    if (text_equal(place->name, "privileged") && json_is_false(value))
        return false;
    if (place->name && trial->role && trial->context->job->kind->built_in)
        field = place->up ? field_under(true, KEYS(place->name))
                          : field_under(false, KEYS("spec", place->name));
    return !shape_equal(trial->path->shape, value, NULL) &&
           !(field && field->is_server_default && field->is_server_default(value, place->holder));
}

/* How far it is beyond its bound, which an update may lessen. */
static const struct quantity *excess(const json_t *constraint, struct quantity amount)
{
    bool below = quantity_compare(amount, amount_of(tree_get(constraint, "min"))) < 0;
    return arena_of(struct quantity, below ? -amount.nanos : amount.nanos);
}

/* What the constraint demands in place of a value that is there; NULL if that will do. */
static const char *demand_of(const struct trial *trial, const struct place *place, json_t *value,
                             const struct quantity **amount)
{
    const json_t *constraint = trial->constraint;
    json_t *allowed = tree_get(constraint, "in");
    json_t *barred = tree_get(constraint, "notIn");
    if (tree_is_true(constraint, "forbidden"))
        return is_set(trial, place, value) ? "forbids it" : NULL;
    /* The API server takes an empty text for none, unless that is a value there. */
    if (is_empty(value) && shape_equal(trial->path->shape, value, NULL))
        return NULL;
    if (allowed && !is_among(trial, place, value, allowed))
        return trial->allows;
    if (barred && is_among(trial, place, value, barred))
        return trial->forbids;
    struct quantity number;
    if (!tree_get(constraint, "min") && !tree_get(constraint, "max"))
        return NULL;
    if (!quantity_read(value, &number))
        return "requires a quantity";
    const char *unmet = bound_unmet(constraint, number);
    *amount = unmet ? excess(constraint, number) : NULL;
    return unmet ? text_format("requires %s", unmet) : NULL;
}

static void judge_value(void *context, const struct place *place, json_t *value)
{
    const struct trial *trial = context;
    const json_t *constraint = trial->constraint;
    const struct quantity *amount = NULL;
    const char *demand = NULL;
    spend(&trial->context->inquest->work_left, value ? tree_bulk(value) : 0);
    if (tree_is_true(constraint, "required") &&
        (is_empty(value) || (json_is_false(value) && !is_set(trial, place, value))))
        demand = "requires it";
    else if (json_is_array(value) && constraint_tests_values(constraint))
        /* Only below job.spec and job.metadata can a path end in a list unawares. */
        array_each (item, value)
            judge_value(context, place, item);
    else if (value)
        demand = demand_of(trial, place, value, &amount);
    if (!demand)
        return;
    const char *field = place_text(place);
    if (is_trusted(trial->context, trial->role, tree_text(constraint, "path"), field, value) ||
        !spend(&trial->context->inquest->work_left, WORK_OF_A_FAULT))
        return;
    struct fault fault = rule_fault(trial->context, trial->role, field, amount ? NULL : value);
    fault.amount = amount;
    if (tree_text(constraint, "message"))
        demand = text_format("%s: %s", demand, tree_text(constraint, "message"));
    violation(trial->context, fault, value ? text_format("is %s", tree_show(value)) : "is not set",
              demand);
}

static json_t *top_of_the_job(const struct job *job)
{
    json_t *values = job_values_of(job->kind, job->object);
    tree_put(values, KEYS("name"), json_string_nocheck(job_name_to_be(job, NULL)));
    tree_put(values, KEYS("namespace"), json_string_nocheck(job->namespace));
    tree_put(values, KEYS("kind"), json_string(kind_title(job->kind)));
    for (const char *const *part = KEYS("metadata", "spec"); *part; part++)
        tree_put(values, KEYS(*part), tree_get(job->object, *part));
    return json_pack("{s:O}", "job", values);
}

static void judge_constraint(const struct rule_context *context, json_t *constraint,
                             const struct list *tops)
{
    const struct job *job = context->job;
    size_t *work_left = &context->inquest->work_left;
    json_t *allowed = tree_get(constraint, "in");
    struct trial trial = {
        context,
        constraint,
        constraint_path(constraint),
        text_format("allows %s%s", json_array_size(allowed) ? "only " : "", texts_listing(allowed)),
        .forbids = text_format("forbids %s", texts_listing(tree_get(constraint, "notIn"))),
    };
    const struct visitor visitor = { judge_value, &trial, work_left };
    const struct list targets = targets_from(tree_get(constraint, "targetJobs"));
    json_t *when = tree_get(constraint, "when");
    bool of_job = trial.path->of_job;
    bool applies = !when && targets.count == 0;
    list_each (json_t, top, tops) {
        const struct role *role = job->roles.items[top_index];
        if (!spend(work_left, WORK_OF_A_LOOK) || !targets_include(&targets, role->name) ||
            !condition_holds(when, job, role, work_left, NULL))
            continue;
        applies = true;
        trial.role = of_job ? NULL : role;
        if (!of_job)
            value_path_visit(trial.path, top, &visitor);
    }
    const char *value = trial.path->below;
    bool lacks_the_field =
        value && shape_member(&job_values_shape, value) && !job_value_at(job->kind, value);
    if (of_job && applies && !lacks_the_field)
        value_path_visit(trial.path, top_of_the_job(job), &visitor);
}

static void judge_constraints(const struct rule_context *context)
{
    struct list tops = { 0 };
    list_each (const struct role, role, &context->job->roles)
        if (spend(&context->inquest->work_left, WORK_OF_AN_ENTRY))
            list_add(&tops, path_top(tree_get(role->template, "spec"),
                                     tree_get(role->template, "metadata")));
    array_each (constraint, context->setting) {
        const char *name = tree_text(constraint, "name");
        struct rule_context named = *context;
        named.rule = &(struct rule){
            .name = name ? name : item_label("constraints", constraint, constraint_index)
        };
        judge_constraint(&named, constraint, &tops);
    }
}

const struct rule constraints = { .name = "constraints", .job = judge_constraints };

/* Conditions and variables were resolved at submit, so a role that came later would escape them. */
static void judge_role(const struct rule_context *context, const struct role *role)
{
    if (!tree_has_text(context->setting, role->name))
        report(context->faults, rule_fault(context, role, NULL, NULL),
               "%s was resolved for the roles that the job had at submit; delete the job and "
               "submit it again to add one",
               context->policy->title);
}

const struct rule resolved_roles = { .name = "roles", .role = judge_role };
