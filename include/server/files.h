/* files.h: reading documents from disk into the current arena. */
#pragma once
#include "base/faults.h"

/* The whole of a file, or of standard input for "-". Refuses with the path and the cause. */
bool file_read(const char *path, struct span *content, struct faults *faults);

/* Adds to `files` the path of a file, or those of the YAML and JSON files in a folder, sorted. */
bool files_find(const char *path, struct list *files, struct faults *faults);

/* Adds the documents (of struct yaml_document) of all the files at `paths`, each file once however
 * many paths lead to it. */
bool documents_load(const struct list *paths, struct list *documents, struct faults *faults);
