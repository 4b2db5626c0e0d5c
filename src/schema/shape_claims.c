#include "base/quantity.h"
#include "schema/shape_parts.h"
#include "json/tree.h"

static bool check_storage(json_t *spec, const struct path *at, const struct reader *reader)
{
    const struct path *place = PATH_KEY(PATH_KEY(PATH_KEY(at, "resources"), "requests"), "storage");
    json_t *storage = tree_get(spec, "resources", "requests", "storage");
    struct quantity size;
    if (!storage)
        return reject(reader, place, "is required");
    return !quantity_read(storage, &size) || size.nanos != 0 ||
           reject(reader, place, "must be more than 0");
}

static const struct shape access_mode = {
    CHOICES("ReadWriteOnce", "ReadOnlyMany", "ReadWriteMany", "ReadWriteOncePod"),
};

static const struct shape volume_mode = {
    CHOICES("Filesystem", "Block"),
    .default_text = "Filesystem",
};

static const struct shape data_source = {
    MEMBERS(MAY(apiGroup, &text_shape), MUST(kind, &text_shape), MUST(name, &text_shape)),
};

/* "" asks for no class, where an absent name asks for the cluster's default. */
const struct shape claim_spec_shape = {
    MEMBERS(MUST(accessModes, LIST_OF(&access_mode)),
            MAY(resources,
                OBJECT(MAY(limits, &resource_list_shape), MAY(requests, &resource_list_shape))),
            MAY(storageClassName, &exact_text_shape), MAY(volumeMode, &volume_mode),
            MAY(volumeAttributesClassName, &text_shape), MAY(volumeName, &text_shape),
            MAY(selector, &label_selector_shape), MAY(dataSource, &data_source),
            MAY(dataSourceRef,
                SHAPE(MEMBERS(MAY(namespace, &dns_label_shape)), .extends = &data_source))),
    .check = check_storage,
};
