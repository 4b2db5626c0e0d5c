#include "sys/files.h"

#include "base/arena.h"
#include "json/tree.h"
#include "yaml/yaml.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void close_descriptor(void *resource)
{
    int *descriptor = resource;
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

static int descriptor_contents(int descriptor, size_t limit, struct span *content)
{
    struct buffer text = { 0 };
    for (;;) {
        char piece[4096];
        ssize_t length = read(descriptor, piece, sizeof piece);
        if (length == 0)
            break;
        if (length < 0 && errno == EINTR)
            continue;
        if (length < 0)
            return errno;
        if ((size_t)length > limit - text.length)
            return EFBIG;
        buffer_add_bytes(&text, piece, (size_t)length);
    }
    *content = (struct span){ buffer_text(&text), text.length };
    return 0;
}

int file_contents(const char *path, size_t limit, struct span *content)
{
    int *descriptor = arena_make(int);
    *descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (*descriptor < 0)
        return errno;
    arena_defer(close_descriptor, descriptor);
    int error = descriptor_contents(*descriptor, limit, content);
    close_descriptor(descriptor);
    return error;
}

static bool is_standard_input(const char *path)
{
    return text_equal(path, "-");
}

static const char *title_of(const char *path)
{
    return is_standard_input(path) ? "standard input" : path;
}

static bool refuse_error(struct faults *faults, const char *path, int error)
{
    char text[128];
    refuse(faults, "%s: %s", title_of(path), strerror_r(error, text, sizeof text));
    return false;
}

bool file_read(const char *path, struct span *content, struct faults *faults)
{
    int error = is_standard_input(path) ? descriptor_contents(STDIN_FILENO, FILE_MAX_BYTES, content)
                                        : file_contents(path, FILE_MAX_BYTES, content);
    if (error == EFBIG)
        refuse(faults, "%s: larger than the limit of %zu MiB", title_of(path),
               FILE_MAX_BYTES >> 20);
    else if (error)
        refuse_error(faults, path, error);
    return !error;
}

bool file_is_stream(const char *path)
{
    struct stat file;
    return is_standard_input(path) || (stat(path, &file) == 0 && S_ISFIFO(file.st_mode));
}

bool file_check_rereadable(const char *path, struct faults *faults)
{
    if (!file_is_stream(path))
        return true;
    refuse(faults, "%s: is a pipe, which cannot be read again", title_of(path));
    return false;
}

static void close_folder(void *resource)
{
    DIR **folder = resource;
    if (*folder)
        closedir(*folder);
    *folder = NULL;
}

static bool list_folder(const char *path, struct list *entries, struct faults *faults)
{
    DIR **folder = arena_make(DIR *);
    arena_defer(close_folder, folder);
    *folder = opendir(path);
    if (!*folder)
        return refuse_error(faults, path, errno);
    const char *slash = text_ends_with(path, "/") ? "" : "/";
    /* NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has this folder's handle. */
    for (const struct dirent *entry = NULL; errno = 0, entry = readdir(*folder);)
        if (entry->d_name[0] != '.')
            list_add(entries, text_format("%s%s%s", path, slash, entry->d_name));
    bool good = errno == 0 || refuse_error(faults, path, errno);
    close_folder(folder);
    list_sort_texts(entries);
    return good;
}

struct search {
    struct list *files;
    json_t *seen; /* as keys: devices and inodes. It also ends a loop of links */
    struct faults *faults;
};

static bool is_new(struct search *search, const struct stat *status)
{
    const char *key = text_format("%ju:%ju", (uintmax_t)status->st_dev, (uintmax_t)status->st_ino);
    if (json_object_get(search->seen, key))
        return false;
    json_object_set(search->seen, key, json_true());
    return true;
}

static bool is_document(const char *path)
{
    const char *ending = strrchr(path, '.');
    return ending && text_among(text_lower(ending), KEYS(".yaml", ".yml", ".json"));
}

static bool search_folder(struct search *search, const char *path)
{
    struct list entries = { 0 };
    bool good = list_folder(path, &entries, search->faults);
    list_each (const char, entry, &entries) {
        bool wanted = is_document(entry);
        struct stat status;
        if (stat(entry, &status) != 0)
            good &= (!wanted && errno == ENOENT) || refuse_error(search->faults, entry, errno);
        else if (S_ISDIR(status.st_mode) && is_new(search, &status))
            good &= search_folder(search, entry);
        else if (S_ISREG(status.st_mode) && wanted && is_new(search, &status))
            list_add(search->files, entry);
    }
    return good;
}

static bool search_path(struct search *search, const char *path)
{
    struct stat status;
    if ((is_standard_input(path) ? fstat(STDIN_FILENO, &status) : stat(path, &status)) != 0)
        return refuse_error(search->faults, path, errno);
    if (!is_new(search, &status))
        return true;
    if (S_ISDIR(status.st_mode) && !is_standard_input(path))
        return search_folder(search, path);
    list_add(search->files, path);
    return true;
}

bool files_find(const char *path, struct list *files, struct faults *faults)
{
    return search_path(&(struct search){ files, json_object(), faults }, path);
}

bool documents_load(const struct list *paths, struct list *documents, struct faults *faults)
{
    struct list files = { 0 };
    struct search search = { &files, json_object(), faults };
    bool good = true;
    list_each (const char, path, paths)
        good &= search_path(&search, path);
    list_each (const char, file, &files) {
        struct span content = { 0 };
        good &= file_read(file, &content, faults) &&
                yaml_read(content, title_of(file), documents, faults);
    }
    return good;
}
