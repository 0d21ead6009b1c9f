#include "ui/minehunter/pixel/hunch-lettering.h"

#include "ui/minehunter/pixel/hunch-sheet.h"

#define LETTER_GAP 1
#define SPACE_WIDTH 3
#define ACCENT_ROOM 3
/* Unicode's combining class for the cedilla and the ogonek. */
#define ATTACHED_BELOW 202

static void
add_picture (HunchLettering *lettering, const HunchPicture *picture, int x, int y)
{
  cairo_region_t *ink = gdk_cairo_region_create_from_surface (
      hunch_picture_get_surface (picture, HUNCH_ART_THEME_DAY));

  cairo_region_translate (ink, x, y);
  cairo_region_union (lettering->shape, ink);
  cairo_region_destroy (ink);
}

static gboolean
add_letter (HunchLettering *lettering, const char *letter)
{
  int length = (int) (g_utf8_next_char (letter) - letter);
  const HunchPicture *glyph = hunch_picture_find ("glyph-%.*s", length, letter);

  if (glyph == NULL)
    return FALSE;

  add_picture (lettering, glyph, lettering->width, 0);
  lettering->width += hunch_picture_get_width (glyph);
  return TRUE;
}

/* Centres it on the last letter, which starts at letter_x. */
static gboolean
add_accent (HunchLettering *lettering, gunichar character, int letter_x)
{
  const HunchPicture *accent = hunch_picture_find ("accent-%04x", character);
  gboolean is_below = g_unichar_combining_class (character) == ATTACHED_BELOW;

  if (accent == NULL)
    return FALSE;

  add_picture (lettering, accent,
               (letter_x + lettering->width - hunch_picture_get_width (accent)) / 2,
               is_below ? HUNCH_CAPITAL_HEIGHT : -ACCENT_ROOM);
  lettering->accent_room = ACCENT_ROOM;
  return TRUE;
}

static gboolean
add_parts (HunchLettering *lettering, const char *parts)
{
  int letter_x = 0;

  for (const char *part = parts; *part != '\0'; part = g_utf8_next_char (part))
    {
      gunichar character = g_utf8_get_char (part);

      if (g_unichar_ismark (character))
        {
          if (!add_accent (lettering, character, letter_x))
            return FALSE;
          continue;
        }

      if (part != parts)
        lettering->width += LETTER_GAP;
      letter_x = lettering->width;
      if (character == ' ')
        lettering->width += SPACE_WIDTH;
      else if (!add_letter (lettering, part))
        return FALSE;
    }

  return TRUE;
}

HunchLettering *
hunch_lettering_new (const char *text)
{
  g_return_val_if_fail (g_utf8_validate (text, -1, NULL), NULL);

  g_autofree char *capitals = g_utf8_strup (text, -1);
  /* This parts accents from their letters, and makes plain spaces and full stops of fancy ones. */
  g_autofree char *parts = g_utf8_normalize (capitals, -1, G_NORMALIZE_NFKD);
  HunchLettering *lettering = g_new0 (HunchLettering, 1);

  lettering->shape = cairo_region_create ();
  if (!add_parts (lettering, parts))
    g_clear_pointer (&lettering, hunch_lettering_free);

  return lettering;
}

void
hunch_lettering_free (HunchLettering *lettering)
{
  cairo_region_destroy (lettering->shape);
  g_free (lettering);
}
