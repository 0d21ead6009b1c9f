/* A picture and a sentence or two. It takes the focus, so that it can be read by ear. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Properties, for a template: title, text, picture (a widget). */
#define HUNCH_TYPE_INSTRUCTION (hunch_instruction_get_type ())
G_DECLARE_FINAL_TYPE (HunchInstruction, hunch_instruction, HUNCH, INSTRUCTION, GtkListBoxRow)

G_END_DECLS
