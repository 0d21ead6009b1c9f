#include "ui/play/hunch-review-keys.h"

#include "ui/widgets/hunch-actions.h"

gboolean
hunch_review_press_key (GActionMap *actions, const HunchKey *key, GtkTextDirection direction)
{
  /* The slider is mirrored with the window, and the arrows move it as they point. */
  gboolean is_mirrored = direction == GTK_TEXT_DIR_RTL;
  const struct
  {
    guint keyval;
    const char *action;
  } bindings[] = {
    { is_mirrored ? GDK_KEY_Right : GDK_KEY_Left, "review-back" },
    { is_mirrored ? GDK_KEY_Left : GDK_KEY_Right, "review-forward" },
    { GDK_KEY_Down, "review-back" },
    { GDK_KEY_Up, "review-forward" },
    { GDK_KEY_Page_Up, "previous-mistake" },
    { GDK_KEY_Page_Down, "next-mistake" },
    { GDK_KEY_r, "practice" },
    { GDK_KEY_space, "play-back" },
    { GDK_KEY_s, "playback-speed" },
  };
  guint keyval = key->latin != 0 ? gdk_unicode_to_keyval (key->latin) : key->keyval;

  if (!hunch_key_is_plain (key))
    return FALSE;

  if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End)
    {
      hunch_actions_activate (actions, "review-to",
                              g_variant_new_uint32 (keyval == GDK_KEY_Home ? 0 : G_MAXUINT32));
      return TRUE;
    }

  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
    if (keyval == bindings[i].keyval)
      {
        hunch_actions_activate (actions, bindings[i].action, NULL);
        return TRUE;
      }

  return FALSE;
}
