/* Key presses on other layouts. Needs no display. */

#include "ui/mastermind/hunch-color-keys.h"

/* Places on the keyboard, by their US letters. */
enum
{
  AT_2 = 11,
  AT_5 = 14,
  AT_6 = 15,
  AT_Q = 24,
  AT_R = 27,
  AT_F = 41,
  AT_H = 43,
  AT_SPACE = 65,
  AT_KEYPAD_4 = 83,
};

static HunchKey
strike (guint keyval, guint keycode, GdkModifierType state)
{
  return hunch_key_from_stroke (
      &(HunchKeyStroke){ keyval, keycode, state, .level = (state & GDK_SHIFT_MASK) != 0 });
}

static void
test_caps_lock (void)
{
  HunchKey key = strike (GDK_KEY_R, AT_R, GDK_LOCK_MASK);

  g_assert_cmpuint ((guchar) key.latin, ==, 'r');
  g_assert_cmpint (key.modifiers, ==, 0);
  g_assert_cmpint (hunch_color_for_key (&key), ==, HUNCH_COLOR_RED);
}

static void
test_keypad (void)
{
  g_assert_cmpint (strike (GDK_KEY_KP_4, AT_KEYPAD_4, 0).digit, ==, 4);
  g_assert_cmpuint (strike (GDK_KEY_KP_Left, AT_KEYPAD_4, 0).keyval, ==, GDK_KEY_Left);
}

static void
test_french (void)
{
  HunchKey two = strike (GDK_KEY_eacute, AT_2, 0);

  g_assert_cmpint (two.digit, ==, 2);
  g_assert_cmpint (hunch_color_for_key (&two), ==, HUNCH_COLOR_NONE);
  /* A Latin letter is itself wherever it lies. */
  g_assert_cmpuint ((guchar) strike (GDK_KEY_a, AT_Q, 0).latin, ==, 'a');
}

static void
test_russian (void)
{
  HunchKey at_r = strike (GDK_KEY_Cyrillic_ka, AT_R, 0);

  g_assert_cmpuint ((guchar) strike (GDK_KEY_Cyrillic_a, AT_F, 0).latin, ==, 'f');
  g_assert_cmpint (hunch_color_for_key (&at_r), ==, HUNCH_COLOR_RED);
}

static void
test_space_is_blank (void)
{
  HunchKey key = strike (GDK_KEY_space, AT_SPACE, 0);

  g_assert_cmpint (hunch_color_for_key (&key), ==, HUNCH_COLOR_BLANK);
}

static void
test_signs_are_no_digits (void)
{
  const HunchKeyStroke french_bracket = { GDK_KEY_bracketleft, AT_5, .level = 2 };

  g_assert_cmpint (strike (GDK_KEY_percent, AT_5, GDK_SHIFT_MASK).digit, ==, HUNCH_NO_DIGIT);
  g_assert_cmpint (hunch_key_from_stroke (&french_bracket).digit, ==, HUNCH_NO_DIGIT);
  g_assert_cmpint (strike (GDK_KEY_minus, AT_6, 0).digit, ==, HUNCH_NO_DIGIT);
  g_assert_cmpint (strike (GDK_KEY_6, AT_6, GDK_SHIFT_MASK).digit, ==, 6);
}

static void
test_only_shift_leaves_a_key_plain (void)
{
  const GdkModifierType others[] = { GDK_CONTROL_MASK, GDK_ALT_MASK, GDK_SUPER_MASK, GDK_HYPER_MASK,
                                     GDK_META_MASK };
  HunchKey key = strike (GDK_KEY_H, AT_H, GDK_SHIFT_MASK | GDK_BUTTON1_MASK);

  g_assert_true (hunch_key_is_plain (&key));
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    {
      key = strike (GDK_KEY_h, AT_H, others[i]);
      g_assert_false (hunch_key_is_plain (&key));
    }
}

static void
test_sign_in_place_of_a_letter (void)
{
  const HunchKeyStroke hebrew = { GDK_KEY_slash, AT_Q, .us_letter_is_missing = TRUE };
  const HunchKeyStroke dvorak = { GDK_KEY_apostrophe, AT_Q };

  g_assert_cmpuint ((guchar) hunch_key_from_stroke (&hebrew).latin, ==, 'q');
  g_assert_cmpuint ((guchar) hunch_key_from_stroke (&dvorak).latin, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/keys/caps-lock", test_caps_lock);
  g_test_add_func ("/keys/keypad", test_keypad);
  g_test_add_func ("/keys/french", test_french);
  g_test_add_func ("/keys/russian", test_russian);
  g_test_add_func ("/keys/space-is-blank", test_space_is_blank);
  g_test_add_func ("/keys/signs-are-no-digits", test_signs_are_no_digits);
  g_test_add_func ("/keys/only-shift-leaves-a-key-plain", test_only_shift_leaves_a_key_plain);
  g_test_add_func ("/keys/sign-in-place-of-a-letter", test_sign_in_place_of_a_letter);
  return g_test_run ();
}
