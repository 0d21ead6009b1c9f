/* The best results of each setup, so that they are known without reading the history. The file is
 * derived from the history, and made anew whenever it is lost, damaged or behind. */

#pragma once

#include "records/formats/hunch-result.h"
#include "records/store/hunch-data-folder.h"

G_BEGIN_DECLS

/* The HunchResults, or NULL unless the file is sound. @stamp is the one that it was written with.
 */
GArray *hunch_summary_read (HunchDataFolder *folder, guint64 *stamp);
/* Keeps the best of @results. @stamp is any number that changes with the history. */
void hunch_summary_write (HunchDataFolder *folder, GArray *results, guint64 stamp);
void hunch_summary_remove (HunchDataFolder *folder);

G_END_DECLS
