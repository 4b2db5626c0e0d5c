#include "cli/commands.h"
#include "cli/offline.h"
#include "json/tree.h"
#include "policy/exception.h"
#include "policy/selector.h"

#include <stdio.h>

enum { LONGEST_TEXT = 1500 };

static const char *shown(const json_t *object, const char *key)
{
    const char *text = tree_text(object, key);
    return text_printable(text ? text : "", LONGEST_TEXT);
}

static const char *shown_value(const json_t *object)
{
    return text_printable(tree_dump(json_object_get(object, "value")), LONGEST_TEXT);
}

static void print_policies(json_t *policies)
{
    printf("\nPolicies%s\n", json_array_size(policies) ? "" : ": none");
    array_each (policy, policies)
        if (tree_is_true(policy, "matched"))
            printf("  %s: matched\n", shown(policy, "policy"));
        else
            printf("  %s: not matched: %s\n", shown(policy, "policy"), shown(policy, "reason"));
}

static void print_field(const json_t *field)
{
    if (tree_get(field, "source"))
        printf("  %s = %s\n      from %s\n", shown(field, "field"), shown_value(field),
               shown(field, "source"));
    else
        printf("  %s is not set\n", shown(field, "field"));
    array_each (loser, tree_get(field, "beat"))
        if (tree_get(loser, "reason"))
            printf("      left out: %s from %s: %s\n", shown_value(loser), shown(loser, "source"),
                   shown(loser, "reason"));
        else if (tree_is_true(loser, "joined"))
            printf("      joined by %s from %s\n", shown_value(loser), shown(loser, "source"));
        else if (tree_equal(tree_get(loser, "value"), tree_get(field, "value")))
            printf("      also from %s\n", shown(loser, "source"));
        else
            printf("      beat %s from %s\n", shown_value(loser), shown(loser, "source"));
}

static const char *roles_of(const json_t *note)
{
    return texts_listing(tree_get(note, "roles"));
}

static void print_resolution(const json_t *explanation)
{
    array_each (note, tree_get(explanation, "entries"))
        printf("%s  %s: %s%s%s%s%s: %s\n", note_index ? "" : "\nEntries\n", shown(note, "entry"),
               shown(note, "field"), tree_get(note, "field") ? " is " : "",
               tree_is_true(note, "applied") ? "applied" : "left out",
               tree_get(note, "roles") ? " for " : "",
               tree_get(note, "roles") ? roles_of(note) : "", shown(note, "reason"));
    array_each (note, tree_get(explanation, "variables"))
        printf("%s  $(%s) %s%s%s%s\n", note_index ? "" : "\nVariables\n", shown(note, "variable"),
               tree_get(note, "value") ? "= " : "has no value",
               tree_get(note, "value") ? shown_value(note) : "",
               tree_get(note, "roles") ? " for " : "",
               tree_get(note, "roles") ? roles_of(note) : "");
    array_each (used, tree_get(explanation, "exceptions"))
        printf("%s  %s waives %s\n", used_index ? "" : "\nExceptions\n", shown(used, "policy"),
               text_printable(exception_text(used), LONGEST_TEXT));
}

static void add_under(struct table *groups, const char *key, const char *member, json_t *group,
                      json_t *item)
{
    if (!table_get(groups, key))
        table_put(groups, key, group);
    json_array_append(tree_edit_array(table_get(groups, key), KEYS(member)), item);
}

/* Each value stands once, under all the roles that have it for the same reasons. */
static void print_roles(json_t *roles)
{
    struct table values = { 0 };
    array_each (role, roles)
        array_each (field, tree_get(role, "values"))
            add_under(&values, tree_dump(field), "roles", json_pack("{s:O}", "field", field),
                      tree_get(role, "role"));
    struct table sections = { 0 };
    list_each (const json_t, value, &values.values)
        add_under(&sections, tree_dump(tree_get(value, "roles")), "fields",
                  json_pack("{s:O}", "roles", tree_get(value, "roles")), tree_get(value, "field"));
    list_each (const json_t, section, &sections.values) {
        printf("\nRole%s %s\n", json_array_size(tree_get(section, "roles")) > 1 ? "s" : "",
               roles_of(section));
        array_each (field, tree_get(section, "fields"))
            print_field(field);
    }
}

static void print_text(const struct verdict *verdict)
{
    const json_t *explanation = verdict->decision.explanation;
    printf("%s in namespace %s: %s\n", verdict->title,
           text_printable(verdict->namespace, LONGEST_TEXT),
           faults_refuse(&verdict->decision.faults) ? "refused" : "allowed");
    if (explanation)
        print_policies(tree_get(explanation, "policies"));
    array_each (claim, tree_get(explanation, "claimsLeftOut"))
        printf("  %s: claim template %s left out: %s\n", shown(claim, "source"),
               shown(claim, "template"), shown(claim, "reason"));
    print_resolution(explanation);
    array_each (field, tree_get(explanation, "jobValues")) {
        printf("%s", field_index ? "" : "\nThe job itself\n");
        print_field(field);
    }
    print_roles(tree_get(explanation, "roles"));
}

static json_t *texts_of(const struct list *faults)
{
    json_t *texts = json_array();
    list_each (const struct fault, fault, faults)
        json_array_append_new(texts, json_string(fault->text));
    return texts;
}

static void print_json(const struct verdict *verdict)
{
    const struct decision *decision = &verdict->decision;
    json_t *report = json_pack(
        "{s:s, s:s, s:b, s:o, s:o, s:[], s:[], s:[], s:[], s:[], s:[], s:[]}", "job",
        verdict->title, "namespace", verdict->namespace, "allowed",
        !faults_refuse(&decision->faults), "refusals", texts_of(&decision->faults.refusals),
        "warnings", texts_of(&decision->faults.warnings), "policies", "claimsLeftOut", "entries",
        "variables", "exceptions", "jobValues", "roles");
    json_object_update(report, decision->explanation);
    puts(json_dumps(report, JSON_INDENT(2)));
}

static void explain_all(struct offline *offline, bool as_json)
{
    size_t jobs = 0;
    list_each (const struct yaml_document, document, &offline->documents) {
        struct verdict verdict = offline_judge(offline, document);
        if (!verdict.is_job)
            continue;
        if (jobs++ && !as_json)
            puts("");
        (as_json ? print_json : print_text)(&verdict);
    }
    if (!jobs && !faults_refuse(&offline->faults))
        refuse(&offline->faults, "no training job in %s", text_listing(&offline->files));
}

int command_explain(int argc, char **argv)
{
    struct offline offline = { .explain = true };
    const char *format = "text";
    const struct flag flags[] = {
        OFFLINE_FLAGS(&offline),
        { "output", 'o', "FORMAT", "text (default) or json", .text = &format,
          .choices = KEYS("text", "json") },
        { 0 },
    };
    const struct usage usage = {
        .command = "explain",
        .synopsis = "-f FILE [--policies PATH]... [FLAG]...",
        .summary =
            "Shows which policies match a training job, where each of its values comes from,\n"
            "and what that value beat. A refused job is explained too.",
        .flags = flags,
    };
    int status = EXIT_FINE;
    if (!options_parse(&usage, argc, argv, &status))
        return status;
    if (!offline_load(&offline, &usage, &status))
        return status;
    explain_all(&offline, text_equal(format, "json"));
    return faults_report(&offline.faults);
}
