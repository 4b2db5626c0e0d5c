/* Quantities, as strings and as JSON numbers. */
#include "base/quantity.h"
#include "fuzz/target.h"

static void try_value(const json_t *value)
{
    struct quantity quantity;
    if (!quantity_read(value, &quantity))
        return;
    const char *text = quantity_text(quantity);
    struct quantity again;
    require(quantity_read(json_string(text), &again) && quantity_compare(quantity, again) == 0,
            "%s is written as %s, which is another quantity", tree_dump(value), text);
    require(quantity_compare(quantity_add(quantity, quantity), quantity_times(quantity, 2)) == 0,
            "%s plus itself is not twice itself", text);

    struct quantity huge = quantity_times(quantity_times(quantity, INT64_MAX), INT64_MAX);
    int sign = quantity_compare(quantity, quantity_of(0));
    require(sign * quantity_compare(quantity_add(huge, huge), quantity) >= 0, "%s overflows to %s",
            text, quantity_text(huge));
}

void fuzz(struct span input)
{
    try_value(json_stringn_nocheck(input.bytes, input.length));
    try_value(json_loadb(input.bytes, input.length, JSON_DECODE_ANY, NULL));
}
