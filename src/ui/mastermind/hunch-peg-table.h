/* The table that Mastermind is played on: a lamp's light on its cloth, and spare pieces.
 *
 * The cloth's colour is the CSS background. A transparent CSS colour leaves the table bare. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define HUNCH_TYPE_PEG_TABLE (hunch_peg_table_get_type ())
G_DECLARE_FINAL_TYPE (HunchPegTable, hunch_peg_table, HUNCH, PEG_TABLE, GtkWidget)

G_END_DECLS
