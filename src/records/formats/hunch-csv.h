/* Results as a table for a spreadsheet. See docs/file-formats.md. */

#pragma once

#include "records/formats/hunch-result.h"

G_BEGIN_DECLS

/* A row for each of the HunchResults. The text is the same in every locale. */
GBytes *hunch_csv_from_results (GArray *results);

G_END_DECLS
