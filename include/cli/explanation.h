/* explanation.h: printing what `explain` has found. A report is struct decision's explanation, with
 * "job" and "namespace", and for a submit "allowed". */
#pragma once
#include <jansson.h>

void print_submit(const json_t *report);
void print_stored(const json_t *report);
