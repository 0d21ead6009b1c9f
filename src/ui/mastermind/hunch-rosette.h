/* The prize for a cracked code: a rosette amid confetti, with a ribbon for each of its pegs. */

#pragma once

#include <gtk/gtk.h>

#include "mastermind/rules/hunch-code.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_ROSETTE (hunch_rosette_get_type ())
G_DECLARE_FINAL_TYPE (HunchRosette, hunch_rosette, HUNCH, ROSETTE, GtkWidget)

/* NULL shows nothing. */
void hunch_rosette_set_code (HunchRosette *self, const HunchCode *code, guint n_pegs);
/* Lets it grow from nothing. */
void hunch_rosette_award (HunchRosette *self);

G_END_DECLS
