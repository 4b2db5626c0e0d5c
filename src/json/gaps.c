#include "json/gaps.h"

#include "base/arena.h"

#include <stdint.h>

enum {
    /* Anything shorter is as soon parsed. A member is looked up by that many of its bytes. */
    SHORTEST_STRING = 6,
    SHORTEST_MEMBER = 40,
    SLOT_BITS = 7,
};

struct gap {
    size_t number;
    struct span string; /* or else */
    size_t original;    /* the number of an earlier value */
};

struct original {
    struct span member;
    unsigned depth;
    size_t number;
};

struct gaps {
    size_t values;
    struct list all; /* of struct gap */
    /* One may push another out, which costs only time. */
    struct original originals[1 << SLOT_BITS];
};

struct gaps *gaps_new(void)
{
    return arena_make(struct gaps);
}

size_t gaps_pass(struct gaps *gaps)
{
    return gaps->values++;
}

bool gaps_take_string(struct gaps *gaps, struct span string)
{
    const struct span inside = { string.bytes + 1, string.length - 2 };
    if (string.length < SHORTEST_STRING + 2)
        return false;
    for (size_t i = 0; i < inside.length; i++)
        if ((signed char)inside.bytes[i] < 0 || inside.bytes[i] == '\\')
            return false;
    list_add(&gaps->all, arena_of(struct gap, gaps_pass(gaps), .string = inside));
    return true;
}

static struct original *slot_for(struct gaps *gaps, struct span text, unsigned depth)
{
    uint64_t words[SHORTEST_MEMBER / sizeof(uint64_t)];
    if (text.length < sizeof words)
        return NULL;
    memcpy(words, text.bytes, sizeof words);
    uint64_t hash = depth;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        hash = (hash ^ words[i] ^ hash >> 32) * 0x9e3779b97f4a7c15U;
    return &gaps->originals[hash >> (64 - SLOT_BITS)];
}

void gaps_offer(struct gaps *gaps, struct span member, unsigned depth, size_t number)
{
    struct original *slot = slot_for(gaps, member, depth);
    if (slot)
        *slot = (struct original){ member, depth, number };
}

/* Only at one depth, so that what was nested within the limit still is. */
size_t gaps_take_repeat(struct gaps *gaps, struct span text, unsigned depth)
{
    const struct original *first = slot_for(gaps, text, depth);
    if (!first || first->depth != depth || first->member.length > text.length ||
        memcmp(first->member.bytes, text.bytes, first->member.length) != 0)
        return 0;
    list_add(&gaps->all, arena_of(struct gap, gaps_pass(gaps), .original = first->number));
    return first->member.length;
}

struct filling {
    const struct list *gaps;
    size_t next_gap, next_number;
    json_t **values; /* by number */
};

/* Returns what is to stand in its place. jansson keeps members in the order of the text. */
static json_t *fill(struct filling *filling, json_t *value)
{
    const struct gap *gap =
        filling->next_gap < filling->gaps->count ? filling->gaps->items[filling->next_gap] : NULL;
    size_t number = filling->next_number++;
    filling->values[number] = value;
    if (gap && gap->number == number) {
        filling->next_gap++;
        if (!gap->string.bytes)
            return filling->values[gap->original];
        json_string_setn_nocheck(value, gap->string.bytes, gap->string.length);
    } else if (json_is_array(value)) {
        for (size_t i = 0, count = json_array_size(value); i < count; i++)
            fill(filling, json_array_get(value, i));
    } else if (json_is_object(value)) {
        for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
            json_t *member = json_object_iter_value(at);
            json_t *filled = fill(filling, member);
            if (filled != member)
                json_object_iter_set(value, at, filled);
        }
    }
    return value;
}

bool gaps_fill(const struct gaps *gaps, json_t *top)
{
    struct filling filling = { &gaps->all, .values = arena_array(gaps->values, sizeof(json_t *)) };
    fill(&filling, top);
    return filling.next_number == gaps->values;
}
