/* The page on which a minefield is laid out for a friend. It remembers the last field.
 *
 * Signal: play-requested (HunchGame *) */

#pragma once

#include <adwaita.h>

#include "records/store/hunch-records.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_FIELD_EDITOR_PAGE (hunch_field_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (HunchFieldEditorPage,
                      hunch_field_editor_page,
                      HUNCH,
                      FIELD_EDITOR_PAGE,
                      AdwBin)

GtkWidget *hunch_field_editor_page_new (HunchRecords *records);

G_END_DECLS
