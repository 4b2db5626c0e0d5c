#include "base/arena.h"
#include "base/syntax.h"
#include "json/tree.h"
#include "merge/stages.h"
#include "policy/installer.h"
#include "policy/version.h"
#include "schema/shapes.h"
#include "workload/main_container.h"
#include "workload/names.h"

/* What it costs to compare a misspelt name with one that exists. */
enum { STEPS_PER_SUGGESTION = 16 };

static void add_own_ballots(struct role_merge *role)
{
    json_t *template = role->role->template;
    role->pod = ballot_new(role, NULL, false, template);
    array_each (container, tree_get(template, "spec", "initContainers"))
        ballot_new(role, tree_text(container, "name"), true, container);
    array_each (container, tree_get(template, "spec", "containers"))
        ballot_new(role, tree_text(container, "name"), false, container);
}

/* The choice goes on the template, so that a sidecar that is put ahead later changes nothing. */
static void choose_main(struct role_merge *role)
{
    static const struct source own = { .level = LEVEL_OWN };
    static const struct override label = { .label = "trainhook" };
    static const struct entry entry = { &label, .source = &own };
    static const struct setting annotation = { &fields[FIELD_ANNOTATIONS], ANNOTATION_MAIN,
                                               .member = ANNOTATION_MAIN };
    const json_t *template = role->role->template;
    const char *name = role->merge->version >= SINCE_MAIN_CONTAINER
                           ? choose_main_container(role->job, template)
                           : NULL;
    if (name)
        ballot_offer(role->pod, &annotation, (struct offer){ json_string(name), .entry = &entry });
    else
        name = tree_text(main_container(role->job->kind, template), "name");
    role->main = table_get(&role->containers, name);
}

static void offer_all(struct ballot *ballot, const struct list *settings, struct offer offer)
{
    merge_spend(ballot->role->merge, 1);
    list_each (const struct setting, setting, settings) {
        if (!merge_spend(ballot->role->merge, setting->weight))
            return;
        offer.value = setting->value;
        offer.separator = setting->separator;
        offer.joins =
            offer.separator || (setting->is_set && offer.entry->source->level == LEVEL_DEFAULT);
        ballot_offer(ballot, setting, offer);
    }
}

/* Otherwise a job could keep an enforced container's image and have it run something else, or not
 * wait for it. */
static void bind_entry_point(struct ballot *ballot, const struct entry *entry)
{
    static const struct setting command = { &fields[FIELD_COMMAND], .id = "" };
    static const struct setting args = { &fields[FIELD_ARGS], .id = "" };
    static const struct setting restart = { &fields[FIELD_RESTART_POLICY], .id = "" };
    const struct offer none = { .entry = entry, .specificity = IMPLIED, .binds_only = true };
    ballot_offer(ballot, &command, none);
    ballot_offer(ballot, &args, none);
    if (ballot->role->merge->version >= SINCE_BOUND_POSITION)
        ballot_offer(ballot, &restart, none);
}

static struct ballot *named_ballot(const struct role_merge *role, const struct entry *entry,
                                   const struct container_override *container)
{
    if (!container->name)
        return role->main;
    struct ballot *ballot =
        table_get(container->init ? &role->init_containers : &role->containers, container->name);
    /* The controller knows nothing of added containers, and would make one without an image. */
    return ballot && ballot->added_by && entry->native ? NULL : ballot;
}

static const char *missing_container(const struct container_override *container,
                                     const struct list *names)
{
    const char *list = container->init ? "init container" : "container";
    if (!container->name)
        return "names the main container, but there are no containers";
    return text_format("names the %s \"%s\", which does not exist (%ss: %s)%s%s", list,
                       text_printable(container->name, LONGEST_DNS_LABEL), list,
                       text_listing(names),
                       container->init && !names->count ? "; give it an image to add it" : "",
                       text_suggestion(container->name, names));
}

static bool is_authors(const struct entry *entry)
{
    return entry->source->level == LEVEL_OVERRIDE;
}

static const char *found_key(const struct container_override *container)
{
    return text_format("%d%s", container->init, container->name ? container->name : "");
}

static void refuse_missing(struct role_merge *role, const struct entry *entry,
                           const struct container_override *container)
{
    const struct table *ballots = container->init ? &role->init_containers : &role->containers;
    struct list names = { 0 };
    if (!merge_spend(role->merge, STEPS_PER_SUGGESTION * ballots->values.count))
        return;
    list_each (const struct ballot, ballot, &ballots->values)
        if (!ballot->added_by || !entry->native)
            list_add(&names, ballot->container);
    refuse_entry(role, entry, "unknownContainer", found_key(container),
                 missing_container(container, &names));
}

static void offer_to_containers(struct role_merge *role, const struct entry *entry,
                                const struct container_override *container)
{
    bool targeted = entry->override->targets.count > 0;
    struct offer offer = { .entry = entry, .specificity = targeted ? ROLES_NAMED : 0 };
    if (text_equal(container->name, "*") && !entry->native) {
        offer.specificity += EVERY_CONTAINER;
        const struct table *all = container->init ? &role->init_containers : &role->containers;
        list_each (struct ballot, ballot, &all->values)
            offer_all(ballot, &container->settings, offer);
        return;
    }
    struct ballot *ballot = named_ballot(role, entry, container);
    if (!ballot) {
        if (is_authors(entry) && targeted && !container->adds)
            refuse_missing(role, entry, container);
        if (!container->adds && container->name)
            note_absent_container(role, entry, container->name, container->init,
                                  "the role has no such container");
        return;
    }
    if (is_authors(entry) && container->name)
        json_object_set_nocheck(role->merge->found, found_key(container), json_true());
    offer.specificity += ONE_CONTAINER;
    offer_all(ballot, &container->settings, offer);
    if (container->adds && entry->source->policy && source_is_enforced(entry->source))
        bind_entry_point(ballot, entry);
}

void collect_offers(struct role_merge *role)
{
    add_own_ballots(role);
    choose_main(role);
    add_init_containers(role);
    list_each (const struct entry, entry, &role->entries) {
        int specificity = entry->override->targets.count > 0 ? ROLES_NAMED : 0;
        offer_all(role->pod, &entry->override->settings,
                  (struct offer){ .entry = entry, .specificity = specificity });
        list_each (const struct container_override, container, &entry->override->containers)
            if (merge_spend(role->merge, 0))
                offer_to_containers(role, entry, container);
    }
}

static void check_roles(struct merge *merge, const struct job *job, const struct entry *entry)
{
    list_each (const char, target, &entry->override->targets) {
        const struct role *role = job_role(job, target);
        /* A controller, unlike trainhook, minds letter case. */
        if (role && (!entry->native || text_equal(role->name, target)))
            continue;
        if (!merge_spend(merge, STEPS_PER_SUGGESTION * job->roles.count))
            return;
        reject_target(job, entry_name(entry), target, merge->faults);
    }
}

static struct list container_names(const struct job *job, bool init)
{
    struct table names = { 0 };
    list_each (const struct role, role, &job->roles)
        table_add_names(&names,
                        tree_get(role->template, "spec", init ? "initContainers" : "containers"));
    return names.values;
}

void check_targets(struct merge *merge, const struct job *job)
{
    list_each (const struct entry, entry, &merge->entries.all) {
        const struct override *override = entry->override;
        if (!is_authors(entry) || !merge_spend(merge, override->targets.count))
            continue;
        check_roles(merge, job, entry);
        list_each (const struct container_override, container, &override->containers) {
            if (override->targets.count > 0 || !container->name || container->adds ||
                text_equal(container->name, "*") ||
                json_object_get(merge->found, found_key(container)))
                continue;
            struct list names = container_names(job, container->init);
            if (!merge_spend(merge, job->roles.count + STEPS_PER_SUGGESTION * names.count))
                return;
            report(merge->faults,
                   FAULT("unknownContainer", .source = entry_name(entry),
                         .value = json_string(found_key(container))),
                   "%s %s", entry_name(entry), missing_container(container, &names));
        }
    }
}

static void bind_to_pod_security(struct ballot *container)
{
    const struct shape *security = shape_inside(&container_shape, "securityContext");
    list_each (const struct slot, slot, &container->role->pod->slots[FIELD_POD_SECURITY].values) {
        if (!merge_spend(container->role->merge, slot->offers.count / PAIRS_PER_STEP))
            return;
        const struct offer *rival = NULL;
        const struct offer *enforced = slot_strongest(slot, LEVEL_WARNED, LEVEL_ENFORCED, &rival);
        if (!enforced || rival || !enforced->entry->source->policy ||
            !shape_inside(security, slot->setting->member))
            continue;
        struct setting *setting = arena_make(struct setting);
        *setting = *slot->setting;
        setting->field = &fields[FIELD_SECURITY];
        /* What the same policy enforces on the container is its exception to the rule. */
        const struct slot *own = table_get(&container->slots[FIELD_SECURITY], setting->id);
        bool excepted = false;
        for (size_t i = 0; own && i < own->offers.count; i++)
            excepted |=
                ((struct offer *)own->offers.items[i])->entry->source == enforced->entry->source;
        if (!excepted)
            ballot_offer(container, setting,
                         (struct offer){ enforced->value, enforced->entry, .binds_only = true });
    }
}

void collect_implied_offers(struct ballot *container)
{
    static const struct source inherited = { .level = LEVEL_INHERITED };
    static const struct override label = { .label = "the main container" };
    static const struct entry entry = { &label, .source = &inherited };

    const struct role_merge *role = container->role;
    if (role->merge->plain)
        return;
    bind_to_pod_security(container);
    if (container->inherits && role->main) {
        struct list settings =
            installer_inherited_settings(role->main->result, role->merge->version);
        offer_all(container, &settings, (struct offer){ .entry = &entry });
    }
}
