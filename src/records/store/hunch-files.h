/* The few ways in which the records touch a file. */

#pragma once

#include "records/formats/hunch-format.h"

G_BEGIN_DECLS

/* What is no regular file, or has more than @max_bytes, reads as empty. */
GBytes *hunch_file_read (const char *path, goffset max_bytes, GError **error);
/* Enough of the file to hold its header. */
GBytes *hunch_file_read_head (const char *path, GError **error);
/* NULL is as good as empty. */
HunchScanner hunch_file_scan (GBytes *contents);

/* Whether a read failed only because there is no such file. */
gboolean hunch_file_error_is_absence (const GError *error);

/* Whether the file begins with the header of a later version of @format. */
gboolean hunch_file_is_newer (const char *path, const HunchFormat *format);
/* Whether it begins with that of an earlier one. */
gboolean hunch_file_is_older (const char *path, const HunchFormat *format);

/* Replaces the file in one step, and makes its folder if need be. A file that is not @durable
 * outlives the process but perhaps not a power cut; making a new one does not wait for the disk. */
gboolean hunch_file_write (const char *path, const char *text, gboolean durable, GError **error);

/* Adds all of @line to an existing file, durably, or none of it. */
gboolean hunch_file_append_line (const char *path, const char *line, GError **error);

/* A name beside @path, for a damaged file, that no other file has. */
char *hunch_file_get_aside_path (const char *path);

gboolean hunch_folder_make (const char *path, GError **error);

/* The names in a folder, which need not exist. */
GStrv hunch_folder_list (const char *path);

/* Deletes up to @n_files files, and the folder once it is empty. TRUE if it is worth going on. */
gboolean hunch_folder_shrink (const char *path, guint n_files);

/* Keeps other processes from changing the folder until the lock is freed. Where the folder is
 * missing or cannot be locked, the lock does nothing. */
typedef struct HunchFolderLock HunchFolderLock;

HunchFolderLock *hunch_folder_lock_new (const char *path);
void hunch_folder_lock_free (HunchFolderLock *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchFolderLock, hunch_folder_lock_free)

G_END_DECLS
