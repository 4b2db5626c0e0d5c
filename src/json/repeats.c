#include "json/repeats.h"

#include "base/arena.h"

#include <stdint.h>

/* A member is looked up by so many of its first words. A shorter one is as soon parsed again. */
enum { WORDS = 5, SLOT_BITS = 7 };

struct original {
    struct span text;
    const struct spot *spot;
};

struct repeat {
    const struct spot *spot, *original;
};

struct repeats {
    /* One may push another out, which costs only time. */
    struct original originals[1 << SLOT_BITS];
    struct list found; /* of struct repeat */
};

struct repeats *repeats_new(void)
{
    return arena_make(struct repeats);
}

static struct spot *saved(struct spot *spot)
{
    if (spot && !spot->saved)
        spot->saved =
            arena_of(struct spot, saved(spot->up), spot->key, spot->index, .depth = spot->depth);
    return spot ? spot->saved : NULL;
}

static struct original *slot_for(struct repeats *repeats, struct span text, const struct spot *spot)
{
    uint64_t words[WORDS];
    if (text.length < sizeof words)
        return NULL;
    memcpy(words, text.bytes, sizeof words);
    uint64_t hash = spot->depth;
    for (size_t i = 0; i < WORDS; i++)
        hash = (hash ^ words[i] ^ hash >> 32) * 0x9e3779b97f4a7c15U;
    return &repeats->originals[hash >> (64 - SLOT_BITS)];
}

void repeats_note(struct repeats *repeats, struct span member, struct spot *spot)
{
    struct original *slot = slot_for(repeats, member, spot);
    if (slot)
        *slot = (struct original){ member, saved(spot) };
}

/* Only at one depth, so that what was nested within the limit still is. */
size_t repeats_find(struct repeats *repeats, struct span text, struct spot *spot)
{
    const struct original *first = slot_for(repeats, text, spot);
    if (!first || !first->spot || first->spot->depth != spot->depth ||
        first->text.length > text.length ||
        memcmp(first->text.bytes, text.bytes, first->text.length) != 0)
        return 0;
    list_add(&repeats->found, arena_of(struct repeat, saved(spot), first->spot));
    return first->text.length;
}

bool repeats_any(const struct repeats *repeats)
{
    return repeats && repeats->found.count > 0;
}

static json_t *value_at(json_t *top, const struct spot *spot)
{
    if (!spot)
        return top;
    json_t *holder = value_at(top, spot->up);
    return spot->key.bytes ? json_object_getn(holder, spot->key.bytes, spot->key.length)
                           : json_array_get(holder, spot->index);
}

void repeats_fill(const struct repeats *repeats, json_t *top)
{
    list_each (const struct repeat, repeat, &repeats->found)
        json_object_setn_nocheck(value_at(top, repeat->spot->up), repeat->spot->key.bytes,
                                 repeat->spot->key.length, value_at(top, repeat->original));
}
