/* The picture of a row's pin region. */

#pragma once

#include <gtk/gtk.h>

#include "mastermind/rules/hunch-code.h"
#include "ui/feedback/hunch-tempo.h"

G_BEGIN_DECLS

typedef enum
{
  HUNCH_PIN_LOOK_SOCKETS,
  HUNCH_PIN_LOOK_PINS,
  HUNCH_PIN_LOOK_SUBMIT,
  /* One large pin, or its empty socket. */
  HUNCH_PIN_LOOK_LONE,
} HunchPinLook;

/* Property, for a template: lone-pin, "black", "white" or "none". */
#define HUNCH_TYPE_PIN_VIEW (hunch_pin_view_get_type ())
G_DECLARE_FINAL_TYPE (HunchPinView, hunch_pin_view, HUNCH, PIN_VIEW, GtkWidget)

void hunch_pin_view_show (HunchPinView *self, HunchPinLook look, guint n_pegs, HunchPins pins);

G_END_DECLS
