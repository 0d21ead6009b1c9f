/* Key presses, read the same way on any layout, with Caps Lock and on the keypad. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define HUNCH_NO_DIGIT (-1)

typedef struct
{
  /* With the keypad's keys folded into their twins: GDK_KEY_KP_Left reads as GDK_KEY_Left. */
  guint keyval;
  /* What the key types, in lower case, or 0. */
  gunichar character;
  /* The same if that is a Latin letter. For a letter of another script, the letter at that place
   * on a US keyboard. Otherwise 0. */
  char latin;
  /* For the number row, shifted or not, and the keypad; otherwise HUNCH_NO_DIGIT. */
  int digit;
  /* Shift, Control and Alt only. */
  GdkModifierType modifiers;
} HunchKey;

HunchKey hunch_key_from_event (guint keyval, guint keycode, GdkModifierType state);

/* Whether neither Control nor Alt is down. */
gboolean hunch_key_is_plain (const HunchKey *key);
/* A plain arrow key. */
gboolean hunch_key_is_arrow (const HunchKey *key);

G_END_DECLS
