/* usage: scaling [TEXT]
 * Prints what ten times the input costs, and what the worst requests do; with TEXT, only the rows
 * whose name has it. */
#include "support/worst.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 21, SIZES = 3 };

#define ENV(count, prefix) ",'env':[<" #count ":{'name':'" prefix "#','value':'v'}>]"
#define EVERY_ENV(count, prefix) "{'containers':[{'name':'*'" ENV(count, prefix) "}]}"
#define USUAL_POD "'containers':[<2:{'name':'c#','image':'i'" ENV(10, "A") "}>]"
#define USUAL_OVERRIDES OVERRIDES(EVERY_ENV(5, "B"))
#define RULES "'rules':{'allowedImages':['i'],'maxPods':9999}"
#define USUAL_POLICIES "[" POLICY("'enforced':[" EVERY_ENV(5, "C") "]," RULES) "]"

/* clang-format off */
#define BY_ENV(n) { "env", NULL, JOB(OVERRIDES(EVERY_ENV(n, "B")), MAIN(ENV(n, "A"))), USUAL_POLICIES }
#define BY_CONTAINERS(n) { "containers", NULL, \
    JOB(USUAL_OVERRIDES, "'containers':[<" #n ":{'name':'c#','image':'i'" ENV(10, "A") "}>]"), \
    USUAL_POLICIES }
#define BY_ROLES(n) { "roles", NULL, JOB_OF_ROLES(USUAL_OVERRIDES, ROLES(n, USUAL_POD)), USUAL_POLICIES }
#define BY_POLICIES(n) { "policies", NULL, JOB(USUAL_OVERRIDES, USUAL_POD), \
    "[<" #n ":" POLICY("'defaults':[{'containers':[{'env':[{'name':'P#'}]}]}]," RULES) ">]" }

static const struct request_pattern series[][SIZES] = {
    { BY_ENV(20), BY_ENV(200), BY_ENV(2000) },
    { BY_CONTAINERS(3), BY_CONTAINERS(30), BY_CONTAINERS(300) },
    { BY_ROLES(2), BY_ROLES(20), BY_ROLES(200) },
    { BY_POLICIES(5), BY_POLICIES(50), BY_POLICIES(500) },
};
/* clang-format on */

struct measurement {
    const struct request_pattern *pattern;
    struct cost cost;
    char answer[61];
};

static void measure(void *context)
{
    struct measurement *measurement = context;
    measurement->cost = cost_of(measurement->pattern, true);
    const char *refusal = measurement->cost.refusal;
    snprintf(measurement->answer, sizeof measurement->answer, "%s",
             refusal ? text_printable(refusal, SIZE_MAX) : "allowed");
}

/* Other programs only ever add to the time, so the least is the truest. */
static struct measurement least_of(const struct request_pattern *pattern, int rounds)
{
    struct measurement least = { 0 };
    for (int round = 0; round < rounds; round++) {
        struct measurement next = { pattern };
        struct arena *arena = arena_new(SIZE_MAX, NULL);
        require(arena && arena_run(arena, measure, &next) == ARENA_DONE, "out of memory");
        arena_free(arena);
        if (round == 0 || next.cost.cpu_seconds < least.cost.cpu_seconds)
            least = next;
    }
    return least;
}

static void print_series(const struct request_pattern *sizes)
{
    struct cost last = { 0 };
    for (int size = 0, factor = 1; size < SIZES; size++, factor *= 10) {
        struct cost cost = least_of(&sizes[size], ROUNDS).cost;
        require(!cost.refusal, "%s is refused", sizes[size].name);
        printf("%-12s %4dx %9.0f %10zu", sizes[size].name, factor, cost.cpu_seconds * 1e6,
               cost.arena_bytes / 1024);
        if (size > 0)
            printf(" %10.1f %12.1f", cost.cpu_seconds / last.cpu_seconds,
                   (double)cost.arena_bytes / (double)last.arena_bytes);
        printf("\n");
        last = cost;
    }
}

int main(int count, char **arguments)
{
    const char *wanted = count > 1 ? arguments[1] : "";
    arena_install();
    setlinebuf(stdout);
    printf("%-12s %5s %9s %10s %10s %12s\n", "Input", "Size", "CPU us", "Arena KiB", "CPU ratio",
           "Arena ratio");
    for (size_t i = 0; i < COUNT_OF(series); i++)
        if (strstr(series[i][0].name, wanted))
            print_series(series[i]);

    printf("\n%-48s %8s %7s  %s\n", "Worst request", "Body KiB", "CPU ms", "Answer");
    for (size_t i = 0; i < worst_request_count; i++) {
        if (!strstr(worst_requests[i].name, wanted))
            continue;
        struct measurement worst = least_of(&worst_requests[i], 1);
        printf("%-48s %8zu %7.0f  %s\n", worst.pattern->name, worst.cost.body_bytes / 1024,
               worst.cost.cpu_seconds * 1e3, worst.answer);
    }
    return EXIT_SUCCESS;
}
