#include "base/quantity.h"

#include "base/text.h"

#include <string.h>

__extension__ typedef __int128 wide;

#define BILLION ((wide)1000000000)
/* Kubernetes defines no quantity above this, and caps those that are written larger. */
#define LARGEST_READ ((wide)INT64_MAX * BILLION)
#define CEILING ((wide)1 << 125)
#define DIGITS "0123456789"

/* Kubernetes itself takes minutes over an exponent of many digits. */
enum { MOST_EXPONENT_DIGITS = 3, NANO_DIGITS = 9, LARGEST_WITHOUT_UNIT = 9999 };

/* Largest first. */
static const struct unit {
    const char *suffix;
    int tens, twos;
} units[] = {
    { "Ei", 0, 60 }, { "E", 18, 0 }, { "Pi", 0, 50 }, { "P", 15, 0 },
    { "Ti", 0, 40 }, { "T", 12, 0 }, { "Gi", 0, 30 }, { "G", 9, 0 },
    { "Mi", 0, 20 }, { "M", 6, 0 },  { "Ki", 0, 10 }, { "k", 3, 0 },
    { "", 0, 0 },    { "m", -3, 0 }, { "u", -6, 0 },  { "n", -9, 0 },
};

/* The digits of a decimal number, before and after its point. */
struct decimal {
    struct span whole, fraction;
};

static wide held_to(wide value, wide limit)
{
    return value > limit ? limit : value < -limit ? -limit : value;
}

static wide product(wide value, int64_t factor)
{
    wide result = 0;
    if (__builtin_mul_overflow(value, (wide)factor, &result))
        return (value < 0) == (factor < 0) ? CEILING : -CEILING;
    return held_to(result, CEILING);
}

static const char *skip_sign(const char *text)
{
    return text + (*text == '+' || *text == '-');
}

static bool read_unit(const char *suffix, struct unit *unit)
{
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        *unit = units[i];
        if (suffix[0] == unit->suffix[0] && strcmp(suffix, unit->suffix) == 0)
            return true;
    }
    if (*suffix != 'e' && *suffix != 'E')
        return false;
    const char *digits = skip_sign(suffix + 1);
    int exponent = (int)text_to_count(digits);
    *unit = (struct unit){ .tens = suffix[1] == '-' ? -exponent : exponent };
    return exponent >= 0 && strlen(digits) <= MOST_EXPONENT_DIGITS;
}

/* Counted from the first digit written; 0 on either side of those. */
static int digit_at(const struct decimal *number, ptrdiff_t position)
{
    if (position < 0)
        return 0;
    size_t at = (size_t)position;
    if (at < number->whole.length)
        return number->whole.bytes[at] - '0';
    at -= number->whole.length;
    return at < number->fraction.length ? number->fraction.bytes[at] - '0' : 0;
}

static wide nanos_of(const struct decimal *number, const struct unit *unit)
{
    ptrdiff_t point = (ptrdiff_t)number->whole.length + unit->tens + NANO_DIGITS;
    ptrdiff_t end = (ptrdiff_t)(number->whole.length + number->fraction.length);
    int64_t factor = (int64_t)1 << unit->twos;

    wide above = 0;
    for (ptrdiff_t i = 0; i < point && above <= LARGEST_READ; i++)
        above = above * 10 + digit_at(number, i);
    /* Long multiplication of what lies below a billionth. Rounding up at each digit gives the same
     * as rounding up once. */
    wide below = 0;
    for (ptrdiff_t i = end - 1; i >= point; i--)
        below = (below + (wide)digit_at(number, i) * factor + 9) / 10;
    return held_to(product(above, factor) + below, LARGEST_READ);
}

static bool read_text(const char *text, struct quantity *quantity)
{
    const char *rest = skip_sign(text);
    struct decimal number = { .whole = { rest, strspn(rest, DIGITS) } };
    rest += number.whole.length;
    if (*rest == '.') {
        number.fraction = (struct span){ rest + 1, strspn(rest + 1, DIGITS) };
        rest += 1 + number.fraction.length;
    }
    struct unit unit;
    if (number.whole.length + number.fraction.length == 0 || !read_unit(rest, &unit))
        return false;
    wide nanos = nanos_of(&number, &unit);
    quantity->nanos = *text == '-' ? -nanos : nanos;
    return true;
}

bool quantity_read(const json_t *value, struct quantity *quantity)
{
    if (json_is_integer(value)) {
        *quantity = quantity_of(json_integer_value(value));
        return true;
    }
    /* 0.1 is 100m, though the double is a little more. */
    if (json_is_real(value))
        return read_text(text_of_real(json_real_value(value)).bytes, quantity);
    const char *text = json_string_value(value);
    return text && strlen(text) == json_string_length(value) && read_text(text, quantity);
}

struct quantity quantity_of(int64_t whole)
{
    return (struct quantity){ whole * BILLION };
}

struct quantity quantity_add(struct quantity a, struct quantity b)
{
    return (struct quantity){ held_to(a.nanos + b.nanos, CEILING) };
}

struct quantity quantity_times(struct quantity quantity, int64_t factor)
{
    return (struct quantity){ product(quantity.nanos, factor) };
}

int quantity_compare(struct quantity a, struct quantity b)
{
    return (a.nanos > b.nanos) - (a.nanos < b.nanos);
}

static wide unit_nanos(const struct unit *unit)
{
    wide nanos = (wide)1 << unit->twos;
    for (int i = 0; i < unit->tens + NANO_DIGITS; i++)
        nanos *= 10;
    return nanos;
}

/* The largest that leaves no fraction, but a count such as 1024 GPUs stays a plain number. */
static const struct unit *unit_for(wide nanos)
{
    const struct unit *unit = units;
    while (nanos % unit_nanos(unit) != 0 ||
           (unit_nanos(unit) > BILLION && nanos <= LARGEST_WITHOUT_UNIT * BILLION))
        unit++;
    return unit;
}

static const char *text_in(const struct unit *unit, struct quantity quantity)
{
    wide size = quantity.nanos < 0 ? -quantity.nanos : quantity.nanos;
    /* printf has no conversion for 128 bits. */
    char digits[48] = { 0 };
    char *first = &digits[sizeof digits - 1];
    wide count = size / unit_nanos(unit);
    do {
        *--first = (char)('0' + count % 10);
        count /= 10;
    } while (count);
    return text_format("%s%s%s", quantity.nanos < 0 ? "-" : "", first, unit->suffix);
}

const char *quantity_text(struct quantity quantity)
{
    return text_in(unit_for(quantity.nanos < 0 ? -quantity.nanos : quantity.nanos), quantity);
}

const char *count_text(struct quantity count)
{
    return text_in(unit_for(quantity_of(1).nanos), count);
}

struct quantity amount_of(const json_t *value)
{
    struct quantity amount;
    return quantity_read(value, &amount) && amount.nanos > 0 ? amount : quantity_of(0);
}

const char *bound_unmet(const json_t *range, struct quantity amount)
{
    struct quantity bound;
    if (quantity_read(json_object_get(range, "min"), &bound) && quantity_compare(amount, bound) < 0)
        return text_format("at least %s", quantity_text(bound));
    if (quantity_read(json_object_get(range, "max"), &bound) && quantity_compare(amount, bound) > 0)
        return text_format("at most %s", quantity_text(bound));
    return NULL;
}
