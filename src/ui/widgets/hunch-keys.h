/* Key presses, read the same way on any layout, with Caps Lock and on the keypad. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define HUNCH_NO_DIGIT (-1)

/* A key as the keyboard reports it. */
typedef struct
{
  guint keyval;
  guint keycode;
  GdkModifierType state;
  /* 0 unless Shift or AltGr has chosen what it types. */
  guint level;
  /* Whether no layout in use has the letter that a US keyboard has at this place. */
  gboolean us_letter_is_missing;
} HunchKeyStroke;

typedef struct
{
  /* With the keypad's keys folded into their twins: GDK_KEY_KP_Left reads as GDK_KEY_Left. */
  guint keyval;
  /* What the key types, in lower case, or 0. */
  gunichar character;
  /* The same if that is a Latin letter. For a letter of another script, the letter at that place
   * on a US keyboard, and so too for a sign if that letter is nowhere else. Otherwise 0. */
  char latin;
  /* The digit that it types, or for which it stands on a French number row; or HUNCH_NO_DIGIT. */
  int digit;
  /* Without the locks and the pointer's buttons. */
  GdkModifierType modifiers;
} HunchKey;

HunchKey hunch_key_from_event (GdkEvent *event);
HunchKey hunch_key_from_stroke (const HunchKeyStroke *stroke);

/* Whether no modifier but Shift is down. */
gboolean hunch_key_is_plain (const HunchKey *key);
/* A plain arrow key. */
gboolean hunch_key_is_arrow (const HunchKey *key);

G_END_DECLS
