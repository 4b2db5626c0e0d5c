/* files.h: reading files and documents from disk into the current arena. */
#pragma once
#include "base/faults.h"

#define FILE_MAX_BYTES ((size_t)32 * 1024 * 1024)

/* The whole of a file, terminated. Returns 0, or an errno: EFBIG past `limit` bytes. */
int file_contents(const char *path, size_t limit, struct span *content);

/* The whole of a file, or of standard input for "-". Refuses with the path and the cause. */
bool file_read(const char *path, struct span *content, struct faults *faults);

/* Whether it is standard input or a pipe, which a second read would find empty or wait on. */
bool file_is_stream(const char *path);

/* Refuses such a one. */
bool file_check_rereadable(const char *path, struct faults *faults);

/* Adds to `files` the path of a file, or those of the YAML and JSON files in a folder and the
 * folders below it, sorted. Names that start with a dot are skipped, such as a mounted ConfigMap's
 * ..data, whose files are reached through the links beside it. */
bool files_find(const char *path, struct list *files, struct faults *faults);

/* Adds the documents (of struct yaml_document) of all the files at `paths`, each file once however
 * many paths lead to it. */
bool documents_load(const struct list *paths, struct list *documents, struct faults *faults);
