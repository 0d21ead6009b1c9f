/* The three stars of a level, as one picture that is named "2 of 3 stars". */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Properties: stars (how many are earned) and size (of one star, in pixels). */
#define HUNCH_TYPE_STAR_ROW (hunch_star_row_get_type ())
G_DECLARE_DERIVABLE_TYPE (HunchStarRow, hunch_star_row, HUNCH, STAR_ROW, GtkWidget)

struct _HunchStarRowClass
{
  GtkWidgetClass parent_class;

  /* In the square of @size at the origin. */
  void (*draw_star) (HunchStarRow *self, cairo_t *cr, int size, gboolean earned);
};

char *hunch_describe_stars (guint n_stars, guint n_possible);

G_END_DECLS
