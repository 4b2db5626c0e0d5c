#include "policy/match_index.h"

#include "base/arena.h"
#include "json/tree.h"
#include "policy/selector.h"

#include <string.h>

enum { FACT_BITS = 1 << 14, WORD_BITS = 64 };

/* A code is the number of a fact's bit, or one of these. */
enum { END_OF_TERM = FACT_BITS, END_OF_POLICY };

/* The hash that each sort of fact starts from. */
enum fact {
    FACT_KIND = 1,
    FACT_NAMESPACE,
    FACT_NAMESPACE_PREFIX,
    FACT_NAMESPACE_SUFFIX,
    FACT_LABEL
};

struct match_index {
    uint16_t *codes;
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

static void add_code(struct match_index *index, uint16_t code)
{
    if (index->count == index->capacity) {
        index->capacity = index->capacity * 2 + 16;
        uint16_t *grown = arena_array(index->capacity, sizeof *grown);
        if (index->count)
            memcpy(grown, index->codes, index->count * sizeof *grown);
        index->codes = grown;
    }
    index->codes[index->count++] = code;
}

static void add_one_of(struct match_index *index, uint32_t start, json_t *texts)
{
    array_each (text, texts)
        add_code(index, bit_of(hash_text(start, json_string_value(text))));
    add_code(index, END_OF_TERM);
}

static void add_only(struct match_index *index, uint32_t hash)
{
    add_code(index, bit_of(hash));
    add_code(index, END_OF_TERM);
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

static void add_patterns(struct match_index *index, json_t *patterns,
                         uint32_t (*hash)(const char *))
{
    array_each (pattern, patterns)
        add_code(index, bit_of(hash(json_string_value(pattern))));
    add_code(index, END_OF_TERM);
}

static void add_policy(struct match_index *index, const struct policy *policy)
{
    const struct match *match = policy->match;
    if (policy->namespace)
        add_only(index, hash_text(FACT_NAMESPACE, policy->namespace));
    if (match->kinds)
        add_one_of(index, FACT_KIND, match->kinds);
    if (match->namespaces) {
        add_patterns(index, match->namespaces, hash_start);
        add_patterns(index, match->namespaces, hash_end);
    }
    list_each (const struct requirement, requirement, &match->selector) {
        uint32_t key = hash_text(FACT_LABEL, requirement->key);
        if (!requirement->negated && requirement->values)
            add_one_of(index, key, requirement->values);
        else if (!requirement->negated)
            add_only(index, key);
    }
    add_code(index, END_OF_POLICY);
}

struct match_index *match_index_new(const struct list *policies)
{
    struct match_index *index = arena_make(struct match_index);
    list_each (const struct policy, policy, policies)
        add_policy(index, policy);
    return index;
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

struct list match_candidates(const struct match_index *index, const struct list *policies,
                             const struct subject *subject)
{
    struct facts facts = { 0 };
    note_subject(&facts, subject);
    struct list candidates = { 0 };
    const uint16_t *code = index->codes;
    for (size_t i = 0; i < policies->count; i++, code++) {
        uint64_t passes = 1;
        for (; *code != END_OF_POLICY; code++) {
            uint64_t holds = 0;
            for (; *code != END_OF_TERM; code++)
                holds |= facts.words[*code / WORD_BITS] >> *code % WORD_BITS;
            passes &= holds;
        }
        if (passes)
            list_add(&candidates, policies->items[i]);
    }
    return candidates;
}
