#include "cli/explanation.h"

#include "cli/columns.h"
#include "json/tree.h"
#include "policy/exception.h"
#include "policy/selector.h"

#include <stdio.h>

enum { LONGEST_TEXT = 1500, LONGEST_VALUE_IN_TABLE = 120 };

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

/* Of {"roles", "fields"}: each value stands once, under all the roles that have it for the same
 * reasons. */
static struct list sections_of(json_t *roles)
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
    return sections.values;
}

static void print_roles(json_t *roles)
{
    const struct list sections = sections_of(roles);
    list_each (const json_t, section, &sections) {
        printf("\nRole%s %s\n", json_array_size(tree_get(section, "roles")) > 1 ? "s" : "",
               roles_of(section));
        array_each (field, tree_get(section, "fields"))
            print_field(field);
    }
}

void print_submit(const json_t *report)
{
    printf("%s in namespace %s: %s\n", shown(report, "job"), shown(report, "namespace"),
           tree_is_true(report, "allowed") ? "allowed" : "refused");
    if (tree_get(report, "policies"))
        print_policies(tree_get(report, "policies"));
    array_each (claim, tree_get(report, "claimsLeftOut"))
        printf("  %s: claim template %s left out: %s\n", shown(claim, "source"),
               shown(claim, "template"), shown(claim, "reason"));
    print_resolution(report);
    array_each (field, tree_get(report, "jobValues")) {
        printf("%s", field_index ? "" : "\nThe job itself\n");
        print_field(field);
    }
    print_roles(tree_get(report, "roles"));
}

static void add_rows(struct columns *table, const char *roles, json_t *fields)
{
    array_each (field, fields) {
        struct list sources = list_of(tree_text(field, "source"));
        array_each (other, tree_get(field, "beat"))
            if (tree_is_true(other, "joined"))
                list_add(&sources, tree_text(other, "source"));
        if (tree_get(field, "source"))
            columns_add(
                table, roles, tree_text(field, "field"), text_listing(&sources),
                text_printable(tree_dump(json_object_get(field, "value")), LONGEST_VALUE_IN_TABLE));
    }
}

void print_stored(const json_t *report)
{
    struct list policies = { 0 };
    array_each (policy, tree_get(report, "policies"))
        list_add(&policies, tree_text(policy, "policy"));
    printf("%s in namespace %s, by its plan\nPolicies: %s\n", shown(report, "job"),
           shown(report, "namespace"), text_listing(&policies));
    print_resolution(report);
    struct columns table = { 0 };
    columns_add(&table, "ROLES", "FIELD", "SOURCE", "VALUE");
    add_rows(&table, NULL, tree_get(report, "jobValues"));
    const struct list sections = sections_of(tree_get(report, "roles"));
    list_each (const json_t, section, &sections)
        add_rows(&table, roles_of(section), tree_get(section, "fields"));
    puts("");
    columns_print(&table, 0);
}
