/* Key presses on other layouts. Needs no display. */

#include "ui/mastermind/hunch-color-keys.h"

/* Places on the keyboard, by their US letters. */
enum
{
  AT_2 = 11,
  AT_Q = 24,
  AT_R = 27,
  AT_F = 41,
  AT_SPACE = 65,
  AT_KEYPAD_4 = 83,
};

static void
test_caps_lock (void)
{
  HunchKey key = hunch_key_from_event (GDK_KEY_R, AT_R, GDK_LOCK_MASK);

  g_assert_cmpuint ((guchar) key.latin, ==, 'r');
  g_assert_cmpint (key.modifiers, ==, 0);
  g_assert_cmpint (hunch_color_for_key (&key), ==, HUNCH_COLOR_RED);
}

static void
test_keypad (void)
{
  g_assert_cmpint (hunch_key_from_event (GDK_KEY_KP_4, AT_KEYPAD_4, 0).digit, ==, 4);
  g_assert_cmpuint (hunch_key_from_event (GDK_KEY_KP_Left, AT_KEYPAD_4, 0).keyval, ==,
                    GDK_KEY_Left);
}

static void
test_french (void)
{
  HunchKey two = hunch_key_from_event (GDK_KEY_eacute, AT_2, 0);

  g_assert_cmpint (two.digit, ==, 2);
  g_assert_cmpint (hunch_color_for_key (&two), ==, HUNCH_COLOR_NONE);
  /* A Latin letter is itself wherever it lies. */
  g_assert_cmpuint ((guchar) hunch_key_from_event (GDK_KEY_a, AT_Q, 0).latin, ==, 'a');
}

static void
test_russian (void)
{
  HunchKey at_r = hunch_key_from_event (GDK_KEY_Cyrillic_ka, AT_R, 0);

  g_assert_cmpuint ((guchar) hunch_key_from_event (GDK_KEY_Cyrillic_a, AT_F, 0).latin, ==, 'f');
  g_assert_cmpint (hunch_color_for_key (&at_r), ==, HUNCH_COLOR_RED);
}

static void
test_space_is_blank (void)
{
  HunchKey key = hunch_key_from_event (GDK_KEY_space, AT_SPACE, 0);

  g_assert_cmpint (hunch_color_for_key (&key), ==, HUNCH_COLOR_BLANK);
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
  return g_test_run ();
}
