#include "policy/match_index.h"

#include "base/arena.h"
#include "policy/selector.h"
#include "json/tree.h"

#include <string.h>

enum { FACT_BITS = 1 << 14, WORD_BITS = 64 };

/* A clue is the number of a fact's bit, or one of these. */
enum { END_OF_TERM = FACT_BITS, END_OF_POLICY };

/* The hash that each sort of fact starts from. */
enum fact {
    FACT_KIND = 1,
    FACT_NAMESPACE,
    FACT_NAMESPACE_PREFIX,
    FACT_NAMESPACE_SUFFIX,
    FACT_LABEL
};

struct sieve {
    uint16_t *clues;
    size_t count, capacity;
};

struct facts {
    uint64_t words[FACT_BITS / WORD_BITS];
};

static uint32_t hash_byte(uint32_t hash, char byte)
{
    return hash * 0x01000193U ^ (unsigned char)byte;
}

static uint32_t hash_bytes(uint32_t hash, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        hash = hash_byte(hash, bytes[i]);
    return hash;
}

/* The terminator is hashed too, which parts a label's key from its value. */
static uint32_t hash_text(uint32_t hash, const char *text)
{
    return hash_bytes(hash, text, strlen(text) + 1);
}

static uint16_t bit_of(uint32_t hash)
{
    return (uint16_t)((hash * 0x9e3779b1U >> 16) % FACT_BITS);
}

static void add_clue(struct sieve *sieve, uint16_t clue)
{
    if (sieve->count == sieve->capacity) {
        sieve->capacity = sieve->capacity * 2 + 16;
        uint16_t *grown = arena_array(sieve->capacity, sizeof *grown);
        if (sieve->count)
            memcpy(grown, sieve->clues, sieve->count * sizeof *grown);
        sieve->clues = grown;
    }
    sieve->clues[sieve->count++] = clue;
}

static void add_one_of(struct sieve *sieve, uint32_t start, json_t *texts)
{
    array_each (text, texts)
        add_clue(sieve, bit_of(hash_text(start, json_string_value(text))));
    add_clue(sieve, END_OF_TERM);
}

static void add_only(struct sieve *sieve, uint32_t hash)
{
    add_clue(sieve, bit_of(hash));
    add_clue(sieve, END_OF_TERM);
}

static uint32_t hash_start(const char *pattern)
{
    size_t fixed = strcspn(pattern, "*");
    return pattern[fixed] ? hash_bytes(FACT_NAMESPACE_PREFIX, pattern, fixed)
                          : hash_text(FACT_NAMESPACE, pattern);
}

/* From the last character backwards, so that each suffix's hash follows from a shorter one's. */
static uint32_t hash_end(const char *pattern)
{
    uint32_t hash = FACT_NAMESPACE_SUFFIX;
    for (size_t i = strlen(pattern); i > 0 && pattern[i - 1] != '*'; i--)
        hash = hash_byte(hash, pattern[i - 1]);
    return hash;
}

static void add_patterns(struct sieve *sieve, json_t *patterns, uint32_t (*hash)(const char *))
{
    array_each (pattern, patterns)
        add_clue(sieve, bit_of(hash(json_string_value(pattern))));
    add_clue(sieve, END_OF_TERM);
}

static void add_policy(struct sieve *sieve, const struct policy *policy)
{
    const struct match *match = policy->match;
    if (policy->namespace)
        add_only(sieve, hash_text(FACT_NAMESPACE, policy->namespace));
    if (match->kinds)
        add_one_of(sieve, FACT_KIND, match->kinds);
    if (match->namespaces) {
        add_patterns(sieve, match->namespaces, hash_start);
        add_patterns(sieve, match->namespaces, hash_end);
    }
    list_each (const struct requirement, requirement, &match->selector) {
        uint32_t key = hash_text(FACT_LABEL, requirement->key);
        if (!requirement->negated && requirement->values)
            add_one_of(sieve, key, requirement->values);
        else if (!requirement->negated)
            add_only(sieve, key);
    }
    add_clue(sieve, END_OF_POLICY);
}

struct sieve *sieve_new(const struct list *policies)
{
    struct sieve *sieve = arena_make(struct sieve);
    list_each (const struct policy, policy, policies)
        add_policy(sieve, policy);
    return sieve;
}

static void note(struct facts *facts, uint32_t hash)
{
    uint16_t bit = bit_of(hash);
    facts->words[bit / WORD_BITS] |= UINT64_C(1) << bit % WORD_BITS;
}

static void note_namespace(struct facts *facts, const char *namespace)
{
    size_t length = strlen(namespace);
    uint32_t prefix = FACT_NAMESPACE_PREFIX;
    uint32_t suffix = FACT_NAMESPACE_SUFFIX;
    for (size_t i = 0; i < length; i++) {
        note(facts, prefix);
        note(facts, suffix);
        prefix = hash_byte(prefix, namespace[i]);
        suffix = hash_byte(suffix, namespace[length - 1 - i]);
    }
    note(facts, prefix);
    note(facts, suffix);
    note(facts, hash_text(FACT_NAMESPACE, namespace));
}

static void note_subject(struct facts *facts, const struct subject *subject)
{
    note(facts, hash_text(FACT_KIND, subject->kind));
    note_namespace(facts, subject->namespace);
    const char *key;
    json_t *value;
    json_object_foreach (subject->labels, key, value) {
        uint32_t label = hash_text(FACT_LABEL, key);
        note(facts, label);
        if (json_is_string(value))
            note(facts, hash_text(label, json_string_value(value)));
    }
}

struct list sieve_candidates(const struct sieve *sieve, const struct list *policies,
                             const struct subject *subject)
{
    struct facts facts = { 0 };
    note_subject(&facts, subject);
    struct list candidates = { 0 };
    const uint16_t *clue = sieve->clues;
    for (size_t i = 0; i < policies->count; i++, clue++) {
        uint64_t passes = 1;
        for (; *clue != END_OF_POLICY; clue++) {
            uint64_t holds = 0;
            for (; *clue != END_OF_TERM; clue++)
                holds |= facts.words[*clue / WORD_BITS] >> *clue % WORD_BITS;
            passes &= holds;
        }
        if (passes)
            list_add(&candidates, policies->items[i]);
    }
    return candidates;
}
