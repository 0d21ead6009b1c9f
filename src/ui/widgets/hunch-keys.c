#include "ui/widgets/hunch-keys.h"

/* X11 and Wayland both number keys as evdev does, plus 8. */
#define KEYCODE_OF_1 10
#define KEYCODE_OF_0 19

static const struct
{
  guint first_keycode;
  const char *letters;
} us_rows[] = { { 24, "qwertyuiop" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm" } };

static const struct
{
  guint keyval;
  guint twin;
} twins[] = {
  { GDK_KEY_KP_Left, GDK_KEY_Left },      { GDK_KEY_KP_Right, GDK_KEY_Right },
  { GDK_KEY_KP_Up, GDK_KEY_Up },          { GDK_KEY_KP_Down, GDK_KEY_Down },
  { GDK_KEY_KP_Home, GDK_KEY_Home },      { GDK_KEY_KP_End, GDK_KEY_End },
  { GDK_KEY_KP_Enter, GDK_KEY_Return },   { GDK_KEY_ISO_Enter, GDK_KEY_Return },
  { GDK_KEY_KP_Space, GDK_KEY_space },    { GDK_KEY_KP_Delete, GDK_KEY_Delete },
  { GDK_KEY_KP_Subtract, GDK_KEY_minus }, { GDK_KEY_KP_Add, GDK_KEY_plus },
};

static guint
fold_keypad (guint keyval)
{
  for (guint i = 0; i < G_N_ELEMENTS (twins); i++)
    if (twins[i].keyval == keyval)
      return twins[i].twin;

  return keyval;
}

static char
find_us_letter (guint keycode)
{
  for (guint i = 0; i < G_N_ELEMENTS (us_rows); i++)
    if (keycode >= us_rows[i].first_keycode &&
        keycode - us_rows[i].first_keycode < strlen (us_rows[i].letters))
      return us_rows[i].letters[keycode - us_rows[i].first_keycode];

  return 0;
}

static char
find_latin (gunichar character, const HunchKeyStroke *stroke)
{
  GUnicodeScript script = g_unichar_get_script (character);

  if (character >= 'a' && character <= 'z')
    return (char) character;

  /* Hebrew has signs at Q and W, which must serve as those. So has Dvorak, where they must not. */
  if (script == G_UNICODE_SCRIPT_LATIN ||
      (script == G_UNICODE_SCRIPT_COMMON && !stroke->us_letter_is_missing))
    return 0;

  return find_us_letter (stroke->keycode);
}

static int
find_digit (gunichar character, const HunchKeyStroke *stroke)
{
  if (g_unichar_isdigit (character))
    return g_unichar_digit_value (character);

  /* A French number row types digits only with Shift. Its minus is a key of the games itself. */
  if (stroke->keycode >= KEYCODE_OF_1 && stroke->keycode <= KEYCODE_OF_0 && stroke->level == 0 &&
      character != '-')
    return (int) (stroke->keycode - KEYCODE_OF_1 + 1) % 10;

  return HUNCH_NO_DIGIT;
}

HunchKey
hunch_key_from_stroke (const HunchKeyStroke *stroke)
{
  gunichar character = g_unichar_tolower (gdk_keyval_to_unicode (stroke->keyval));

  return (HunchKey){
    .keyval = fold_keypad (stroke->keyval),
    .character = character,
    .latin = find_latin (character, stroke),
    .digit = find_digit (character, stroke),
    .modifiers = stroke->state & gtk_accelerator_get_default_mod_mask (),
  };
}

static gboolean
can_type (GdkDisplay *display, char letter)
{
  g_autofree GdkKeymapKey *keys = NULL;
  int n_keys;

  return gdk_display_map_keyval (display, gdk_unicode_to_keyval (letter), &keys, &n_keys) &&
         n_keys > 0;
}

HunchKey
hunch_key_from_event (GdkEvent *event)
{
  gboolean is_press = gdk_event_get_event_type (event) == GDK_KEY_PRESS;
  char us_letter = find_us_letter (gdk_key_event_get_keycode (event));

  return hunch_key_from_stroke (&(HunchKeyStroke){
      .keyval = gdk_key_event_get_keyval (event),
      .keycode = gdk_key_event_get_keycode (event),
      .state = gdk_event_get_modifier_state (event),
      /* A key must be known as it comes up, even if Shift has gone down meanwhile. */
      .level = is_press ? gdk_key_event_get_level (event) : 0,
      .us_letter_is_missing =
          us_letter != 0 && !can_type (gdk_event_get_display (event), us_letter),
  });
}

gboolean
hunch_key_is_plain (const HunchKey *key)
{
  return (key->modifiers & ~GDK_SHIFT_MASK) == 0;
}

gboolean
hunch_key_is_arrow (const HunchKey *key)
{
  return hunch_key_is_plain (key) && key->keyval >= GDK_KEY_Left && key->keyval <= GDK_KEY_Down;
}
