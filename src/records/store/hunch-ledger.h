/* A file of results, one a line, that only grows. Its folder must be locked for a change. */

#pragma once

#include "records/formats/hunch-result.h"

G_BEGIN_DECLS

extern const HunchFormat hunch_ledger_format;

/* The sound HunchResults, oldest first. @damaged, if given, tells whether there was more. */
GArray *hunch_ledger_read (const char *path, gboolean *damaged);

/* Whether adding @result would count its game a second time. */
gboolean hunch_ledger_has (const char *path, const HunchResult *result);
gboolean hunch_ledger_add (const char *path, const HunchResult *result, GError **error);

/* Replaces the file. */
gboolean hunch_ledger_write (const char *path, GArray *results, GError **error);

G_END_DECLS
