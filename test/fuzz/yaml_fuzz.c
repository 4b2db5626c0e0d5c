/* The YAML loader, and that what the writer makes of a value reads back the same. */
#include "fuzz/target.h"
#include "yaml/yaml.h"

static void require_round_trip(const json_t *value)
{
    const char *text = yaml_write(value);
    const json_t *again = documents_of(span_of(text));
    require(json_array_size(again) == 1 && json_equal(json_array_get(again, 0), value),
            "%s was written as\n%s\nand read as %s", tree_dump(value), text, tree_dump(again));
}

void fuzz(struct span input)
{
    struct list documents = { 0 };
    struct faults faults = { 0 };
    bool accepted = yaml_read(input, "input", &documents, &faults);
    require_faults(&faults, accepted);
    require(accepted || documents.count == 0, "a refused text has documents");
    list_each (const struct yaml_document, document, &documents) {
        require(tree_dump(document->value), "a document cannot be written as JSON");
        require(yaml_line(document, PATH_INDEX(PATH_KEY(NULL, "items"), 0)) > 0,
                "a document has no line");
        require_round_trip(document->value);
    }
    yaml_unwrap_lists(&documents);
}
