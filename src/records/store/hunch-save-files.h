/* The files of the games under way. */

#pragma once

#include "records/formats/hunch-setup.h"
#include "records/store/hunch-data-folder.h"

G_BEGIN_DECLS

/* The file of a slot, such as "mastermind.game" or "minehunter-daily.game". */
char *hunch_save_file_get_name (HunchGameKind kind, HunchOrigin origin);
/* The file of a game on the shelf, under a @key that is safe in a file name. */
char *hunch_save_file_get_shelved_name (HunchGameKind kind, const char *key);
/* The keys of the files on the shelf. */
GStrv hunch_save_files_list_shelf (HunchDataFolder *folder, HunchGameKind kind);

/* The unfinished game at @path, or NULL. A damaged file is set aside. */
HunchGame *hunch_save_file_read (HunchDataFolder *folder, const char *path, HunchGameKind kind);
/* The same for a slot. An empty slot takes in a game that an earlier version has left for it. */
HunchGame *
hunch_save_file_read_slot (HunchDataFolder *folder, HunchGameKind kind, HunchOrigin origin);

/* Removes every save of the game with that id. @shelf_key may be NULL. */
void hunch_save_files_remove (HunchDataFolder *folder,
                              HunchGameKind kind,
                              const char *id,
                              const char *shelf_key);
/* For the holder of the folder's lock, to whom a partial file is what a killed process left. */
void hunch_save_files_remove_partial (HunchDataFolder *folder);

G_END_DECLS
