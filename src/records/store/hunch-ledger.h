/* A file of results and their ratings, one a line, that only grows. Its folder must be locked for a
 * change. */

#pragma once

#include "records/formats/hunch-result.h"
#include "records/store/hunch-data-folder.h"

G_BEGIN_DECLS

extern const HunchFormat hunch_ledger_format;

/* The sound HunchResults of the ledger @name and of its fallbacks, oldest first. @damaged tells
 * whether the ledger had more. */
GArray *hunch_ledger_read (HunchDataFolder *folder, const char *name, gboolean *damaged);

/* Whether adding @result would count its game a second time. */
gboolean hunch_ledger_has (HunchDataFolder *folder, const char *name, const HunchResult *result);
gboolean hunch_ledger_add (HunchDataFolder *folder,
                           const char *name,
                           const HunchResult *result,
                           GError **error);
gboolean
hunch_ledger_add_line (HunchDataFolder *folder, const char *name, const char *line, GError **error);

/* Removes the ledger and its fallbacks. */
gboolean hunch_ledger_remove (HunchDataFolder *folder, const char *name);
/* The size in bytes of the ledger and its fallbacks. */
guint64 hunch_ledger_measure (HunchDataFolder *folder, const char *name);

/* The text of a ledger that holds @results. */
char *hunch_ledger_compose (GArray *results);

/* Appends those of @others that @results lack, and tells whether there were any. */
gboolean hunch_results_merge (GArray *results, GArray *others);

G_END_DECLS
