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
find_latin (gunichar character, guint keycode)
{
  GUnicodeScript script = g_unichar_get_script (character);

  if (character >= 'a' && character <= 'z')
    return (char) character;
  if (script == G_UNICODE_SCRIPT_LATIN || script == G_UNICODE_SCRIPT_COMMON)
    return 0;

  return find_us_letter (keycode);
}

static int
find_digit (gunichar character, guint keycode)
{
  if (g_unichar_isdigit (character))
    return g_unichar_digit_value (character);

  /* A French number row types digits only with Shift. */
  if (keycode >= KEYCODE_OF_1 && keycode <= KEYCODE_OF_0)
    return (int) (keycode - KEYCODE_OF_1 + 1) % 10;

  return HUNCH_NO_DIGIT;
}

HunchKey
hunch_key_from_event (guint keyval, guint keycode, GdkModifierType state)
{
  gunichar character = g_unichar_tolower (gdk_keyval_to_unicode (keyval));

  return (HunchKey){
    .keyval = fold_keypad (keyval),
    .character = character,
    .latin = find_latin (character, keycode),
    .digit = find_digit (character, keycode),
    .modifiers = state & (GDK_SHIFT_MASK | GDK_CONTROL_MASK | GDK_ALT_MASK),
  };
}

gboolean
hunch_key_is_plain (const HunchKey *key)
{
  return (key->modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0;
}

gboolean
hunch_key_is_arrow (const HunchKey *key)
{
  return hunch_key_is_plain (key) && key->keyval >= GDK_KEY_Left && key->keyval <= GDK_KEY_Down;
}
