/* The text of the mounts and pip-packages annotations. */
#include "base/syntax.h"
#include "fuzz/target.h"
#include "policy/fields.h"
#include "policy/inputs.h"
#include "workload/names.h"

static void require_sound_settings(const struct list *settings)
{
    list_each (const struct setting, setting, settings) {
        require(tree_dump(setting->value), "%s is no JSON", setting_name(setting));
        enum field_id id = field_id(setting->field);
        if (id == FIELD_VOLUMES || id == FIELD_MOUNTS)
            require(is_dns_label(tree_text(setting->value, "name")), "%s has a bad volume name",
                    tree_dump(setting->value));
    }
}

static void try_annotation(const char *key, json_t *text)
{
    struct inputs inputs = { 0 };
    struct faults faults = { 0 };
    require_faults(
        &faults, inputs_read(json_pack("{s:O}", key, text), PLAN_VERSION, NULL, &inputs, &faults));
    list_each (const struct override, override, &inputs.overrides) {
        require_sound_settings(&override->settings);
        list_each (const struct container_override, container, &override->containers)
            require_sound_settings(&container->settings);
    }
}

void fuzz(struct span input)
{
    /* An annotation has come through a JSON parser, so it is UTF-8. */
    json_t *text = json_stringn(input.bytes, input.length);
    if (text) {
        try_annotation(ANNOTATION_MOUNTS, text);
        try_annotation(ANNOTATION_PIP, text);
    }
}
