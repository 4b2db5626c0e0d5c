#include "sys/reload.h"

#include "base/arena.h"
#include "sys/clock.h"
#include "sys/files.h"
#include "sys/log.h"
#include "sys/scratch.h"

#include <sys/stat.h>

enum { MOST_FAULTS_LOGGED = 20, RETRY_TIME = 60000 };

struct attempt {
    loader *load;
    void *context;
    const struct reloads *reloads;
    struct faults faults;
    bool loaded;
};

static void attempt_load(void *context)
{
    struct attempt *attempt = context;
    attempt->load(attempt->context, &attempt->faults);
    attempt->loaded = !faults_refuse(&attempt->faults);
}

/* In a run of its own, so that what the loader defers is released now and not at exit. */
bool load_first(loader *load, void *context, struct faults *faults)
{
    struct attempt attempt = { .load = load, .context = context };
    if (arena_run(arena_nested(SIZE_MAX), attempt_load, &attempt) != ARENA_DONE)
        arena_abandon();
    faults_add_all(faults, &attempt.faults);
    return attempt.loaded;
}

static void log_result(const struct attempt *attempt, const char *fault)
{
    const struct reloads *reloads = attempt->reloads;
    json_t *line = log_line(fault ? LOG_ERROR : LOG_INFO, "reload");
    log_set_text(line, "source", reloads->source);
    log_set_text(line, "result", fault ? "failure" : "success");
    log_set_text(line, "message", fault);
    if (!fault && reloads->describe)
        reloads->describe(attempt->context, line);
    log_write(line);
}

static void attempt_and_log(void *context)
{
    struct attempt *attempt = context;
    attempt_load(attempt);
    if (attempt->loaded)
        log_result(attempt, NULL);
    list_each (const struct fault, fault, &attempt->faults.refusals)
        if (fault_index < MOST_FAULTS_LOGGED)
            log_result(attempt, fault->text);
}

bool reload(struct reloads *reloads, loader *load, void *context)
{
    struct attempt attempt = { .load = load, .context = context, .reloads = reloads };
    if (!scratch_run(attempt_and_log, &attempt) && !attempt.loaded)
        log_message(LOG_ERROR, "reload", "out of memory");
    atomic_store(&reloads->failing, !attempt.loaded);
    atomic_fetch_add(attempt.loaded ? &reloads->successes : &reloads->failures, 1);
    return attempt.loaded;
}

/* A step of FNV-1a. */
static uint64_t mix(uint64_t hash, uint64_t value)
{
    return (hash ^ value) * 0x100000001b3U;
}

/* stat follows links, so the swap of a mounted Secret's or ConfigMap's folder shows as well. */
static uint64_t mix_file(uint64_t hash, const char *path)
{
    struct stat file;
    for (const char *c = path; *c; c++)
        hash = mix(hash, (unsigned char)*c);
    if (stat(path, &file) != 0)
        return hash;
    const uint64_t marks[] = { file.st_dev, file.st_ino, (uint64_t)file.st_size,
                               (uint64_t)file.st_ctim.tv_sec, (uint64_t)file.st_ctim.tv_nsec };
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        hash = mix(hash, marks[i]);
    return hash;
}

static void look(void *context)
{
    struct file_watch *watch = context;
    struct list files = { 0 };
    struct faults faults = { 0 };
    list_each (const char, path, &watch->paths)
        files_find(path, &files, &faults);
    uint64_t hash = 0xcbf29ce484222325U + faults.refusals.count;
    list_each (const char, file, &files)
        hash = mix_file(hash, file);
    watch->seen = hash;
}

static void mark_loaded(struct file_watch *watch)
{
    watch->loaded = watch->seen;
    watch->retry_at = clock_now() + RETRY_TIME;
}

void file_watch_start(struct file_watch *watch)
{
    look(watch);
    mark_loaded(watch);
}

bool file_watch_due(struct file_watch *watch, bool failing, bool forced)
{
    uint64_t before = watch->seen;
    if (watch->paths.count == 0 || !scratch_run(look, watch))
        return false;
    bool wanted = watch->seen != watch->loaded || (failing && clock_now() >= watch->retry_at);
    bool due = forced || (wanted && watch->seen == before);
    if (due)
        mark_loaded(watch);
    return due;
}
