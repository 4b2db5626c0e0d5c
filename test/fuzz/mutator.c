/* Mutates values rather than bytes, also inside the annotations that hold YAML or JSON, so that
 * most inputs get past the parser. */
#include "fuzz/target.h"
#include "support/dice.h"
#include "yaml/yaml.h"

#include <string.h>

enum { MOST_GROWTH = 80 };

/* A member of an object, or for a NULL key an item of the list called `name`. */
struct place {
    json_t *holder;
    const char *key, *name;
    size_t index;
    json_t *value;
};

struct mutation {
    struct dice dice;
    struct span input, donor;
    const struct list *donated; /* of struct place */
    uint8_t *output;
    size_t room, length;
};

static const char *const odd_values[] = {
    "null",       "true",        "false",  "0",      "-1",
    "1",          "2",           "40",     "1.5",    "1e300",
    "2147483647", "2147483648",  "\"\"",   "\"*\"",  "9223372036854775807",
    "\"0\"",      "\"1\"",       "\"9E\"", "\"/\"",  "\"a\\u0000b\"",
    "\"~/\\n\"",  "\"$(RANK)\"", "\"$(\"", "[]",     "\"\\ud83d\\ude00\"",
    "{}",         "[null]",      "[{}]",   "[\"\"]", "{\"name\":\"a\"}",
};

static void add_places(struct list *places, json_t *holder, const char *name);

static void add_place(struct list *places, struct place place)
{
    list_add(places, memcpy(arena_make(struct place), &place, sizeof place));
    add_places(places, place.value, place.name);
}

static void add_places(struct list *places, json_t *holder, const char *name)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (holder, key, value)
        add_place(places, (struct place){ holder, key, key, .value = value });
    array_each (item, holder)
        add_place(places, (struct place){ holder, NULL, name, item_index, item });
}

/* The list or map that a text holds, or NULL. */
static json_t *structure_in(struct span text)
{
    json_t *value = json_loadb(text.bytes, text.length, JSON_ALLOW_NUL, NULL);
    struct list documents = { 0 };
    if (!value && yaml_read(text, "", &documents, &(struct faults){ 0 }) && documents.count > 0)
        value = json_deep_copy(((struct yaml_document *)documents.items[0])->value);
    return json_is_object(value) || json_is_array(value) ? value : NULL;
}

static json_t *structure_at(const struct place *place)
{
    const char *text = json_string_value(place->value);
    return text && text_starts_with(place->key, "trainhook.io/") ? structure_in(span_of(text))
                                                                 : NULL;
}

static const char *mutated_text(const char *text)
{
    size_t length = strlen(text);
    char *bytes = memcpy(arena_alloc(length + MOST_GROWTH + 1), text, length + 1);
    bytes[LLVMFuzzerMutate((uint8_t *)bytes, length, length + MOST_GROWTH)] = '\0';
    return json_string(bytes) ? bytes : text_printable(bytes, SIZE_MAX);
}

static void put(const struct place *place, json_t *value)
{
    if (place->key && value)
        json_object_set(place->holder, place->key, value);
    else if (place->key)
        json_object_del(place->holder, place->key);
    else if (value)
        json_array_set(place->holder, place->index, value);
    else
        json_array_remove(place->holder, place->index);
}

static const struct place *any_of(struct dice *dice, const struct list *places)
{
    return places->items[roll(dice, places->count)];
}

/* A value from a field of the same name if there is one, since that is likely to fit. */
static json_t *look_alike(struct dice *dice, const struct place *place, const struct list *places)
{
    struct list alike = { 0 };
    list_each (const struct place, other, places)
        if (text_equal(other->name, place->name) && !other->key == !place->key)
            list_add(&alike, other);
    return json_deep_copy(any_of(dice, alike.count ? &alike : places)->value);
}

/* Adds an item, or members, from a value like this one. */
static void graft(struct dice *dice, const struct place *place, const struct list *places)
{
    json_t *other = look_alike(dice, place, places);
    if (json_is_object(place->value) && json_is_object(other))
        json_object_update_missing(place->value, other);
    else if (place->key)
        put(place, other);
    else
        json_array_insert(place->holder, place->index, other);
}

static void mutate_place(struct dice *dice, const struct place *place, const struct list *donated)
{
    const char *text = json_string_value(place->value);
    size_t choice = roll(dice, 12);
    if (choice == 0)
        put(place, NULL);
    else if (choice <= 2)
        put(place, json_loads(pick(dice, odd_values), JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL));
    else if (choice == 3 && place->key)
        json_object_set(place->holder, mutated_text(one_in(dice, 2) ? place->key : "x"),
                        json_deep_copy(place->value));
    else if (choice <= 5 && text)
        put(place, json_string(mutated_text(text)));
    else if (choice <= 7)
        put(place, look_alike(dice, place, donated));
    else
        graft(dice, place, donated);
}

/* One annotation stands for many values, so it gets more than one value's share of attention. */
static const struct place *any_annotation(struct dice *dice, const struct list *places)
{
    struct list annotations = { 0 };
    list_each (const struct place, place, places)
        if (text_starts_with(place->key, "trainhook.io/"))
            list_add(&annotations, place);
    return any_of(dice, annotations.count ? &annotations : places);
}

static void mutate(struct mutation *mutation, json_t *root)
{
    struct dice *dice = &mutation->dice;
    struct list places = { 0 };
    add_places(&places, root, "");
    if (places.count == 0)
        return;
    const struct place *place = (one_in(dice, 4) ? any_annotation : any_of)(dice, &places);
    json_t *inside = one_in(dice, 5) ? NULL : structure_at(place);
    if (inside) {
        mutate(mutation, inside);
        put(place, json_string(tree_dump(inside)));
    } else {
        mutate_place(dice, place, mutation->donated->count ? mutation->donated : &places);
    }
}

static void work(void *context)
{
    struct mutation *mutation = context;
    json_t *root = structure_in(mutation->input);
    if (!root)
        return;
    struct list donated = { 0 };
    add_places(&donated, structure_in(mutation->donor), "");
    list_each (const struct place, place, &donated)
        add_places(&donated, structure_at(place), "");
    mutation->donated = &donated;
    mutate(mutation, root);
    mutation->donated = NULL;
    const char *text = tree_dump_within(root, mutation->room);
    if (text)
        memcpy(mutation->output, text, mutation->length = strlen(text));
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed)
{
    struct mutation mutation = {
        { seed }, { (const char *)bytes, length }, span_of(""), .output = bytes, .room = room
    };
    if (!one_in(&mutation.dice, 16))
        in_arena(work, &mutation);
    return mutation.length ? mutation.length : LLVMFuzzerMutate(bytes, length, room);
}

/* NOLINTBEGIN(readability-non-const-parameter): `child` is written through the struct. */
size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_length, const uint8_t *second,
                                 size_t second_length, uint8_t *child, size_t room, unsigned seed)
/* NOLINTEND(readability-non-const-parameter) */
{
    struct mutation mutation = { { seed },
                                 { (const char *)first, first_length },
                                 { (const char *)second, second_length },
                                 .output = child,
                                 .room = room };
    in_arena(work, &mutation);
    return mutation.length;
}
