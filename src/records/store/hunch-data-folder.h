/* The folder of the records: where a file is, and what the player is told when one gives trouble.
 * Any thread may use it. */

#pragma once

#include "records/store/hunch-files.h"

G_BEGIN_DECLS

typedef struct HunchDataFolder HunchDataFolder;

/* Is given a message for the player, in the thread that came upon the trouble. */
typedef void (*HunchNoticeFunc) (const char *text, gpointer user_data);

HunchDataFolder *
hunch_data_folder_new (const char *path, HunchNoticeFunc notify, gpointer user_data);
void hunch_data_folder_free (HunchDataFolder *self);

const char *hunch_data_folder_get_path (HunchDataFolder *self);
char *hunch_data_folder_build_path (HunchDataFolder *self, const char *name);

/* The path at which we keep @name. A file that is from a newer version or cannot be read is left
 * alone, and ours is then the fallback NAME.vVERSION beside it. */
char *hunch_data_folder_find (HunchDataFolder *self, const char *name, const HunchFormat *format);
/* The paths of the fallbacks that this or an earlier version has left for @name, newest version
 * first, without the one that hunch_data_folder_find() gives. */
GStrv hunch_data_folder_list_fallbacks (HunchDataFolder *self,
                                        const char *name,
                                        const HunchFormat *format);

/* NULL if there is no such file, or if it cannot be read, of which the player is told. */
GBytes *hunch_data_folder_read (HunchDataFolder *self, const char *path, goffset max_bytes);

/* Moves a damaged file out of the way. */
void hunch_data_folder_set_aside (HunchDataFolder *self, const char *path);
/* Sets a copy of a damaged file aside and replaces it with @text, or else changes nothing. */
void hunch_data_folder_mend (HunchDataFolder *self, const char *path, const char *text);

void hunch_data_folder_report (HunchDataFolder *self, const char *text);
/* Only the first failure is reported. */
void hunch_data_folder_report_failed_write (HunchDataFolder *self, const GError *error);

/* A sentence on why a file is of no use: @error from reading it, or NULL for damage. */
char *hunch_describe_unusable_file (const char *path, const GError *error);

G_END_DECLS
