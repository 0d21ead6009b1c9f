/* Pages that lie on each other, the newest on top, so that going back takes one off. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Properties, read-only: top, title. */
#define HUNCH_TYPE_PAGE_STACK (hunch_page_stack_get_type ())
G_DECLARE_FINAL_TYPE (HunchPageStack, hunch_page_stack, HUNCH, PAGE_STACK, AdwBin)

void hunch_page_stack_push (HunchPageStack *self, GtkWidget *page, const char *title);
/* From wherever it lies. */
void hunch_page_stack_remove (HunchPageStack *self, GtkWidget *page);
/* Takes off whatever lies on @page. */
void hunch_page_stack_return_to (HunchPageStack *self, GtkWidget *page);

/* Each is NULL if there is no such page. */
GtkWidget *hunch_page_stack_get_top (HunchPageStack *self);
GtkWidget *hunch_page_stack_get_below (HunchPageStack *self, GtkWidget *page);
/* The highest one of that type. */
GtkWidget *hunch_page_stack_find (HunchPageStack *self, GType type);

G_END_DECLS
