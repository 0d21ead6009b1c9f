/* A button that opens the lesson on a deduction. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Property: level, the lesson's ID. The button is hidden while that is empty. */
#define HUNCH_TYPE_LESSON_LINK (hunch_lesson_link_get_type ())
G_DECLARE_FINAL_TYPE (HunchLessonLink, hunch_lesson_link, HUNCH, LESSON_LINK, GtkButton)

G_END_DECLS
