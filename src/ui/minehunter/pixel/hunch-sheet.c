#include "ui/minehunter/pixel/hunch-sheet.h"

#include <stdlib.h>

#include "data/art/hunch-art-resources.h"
#include "records/formats/hunch-field-plan.h"
#include "ui/compat/hunch-screen-scale.h"

#define NAME_SIZE 24

/* These three are the records that build-aux/compile-art.py writes. */
typedef struct
{
  guint32 n_colors;
  guint32 n_pictures;
} Header;

typedef struct
{
  char name[NAME_SIZE];
  struct
  {
    guint8 red, green, blue, alpha;
  } themes[HUNCH_N_ART_THEMES];
} Color;

struct HunchPicture
{
  char name[NAME_SIZE];
  guint16 width;
  guint16 height;
  guint32 offset;
};

typedef struct
{
  GBytes *bytes;
  GHashTable *colors_by_name;
  const Color *colors;
  const HunchPicture *pictures;
  gsize n_pictures;
  const guint8 *pixels;
  /* For each picture, one for each land and theme. */
  cairo_surface_t **surfaces;
} Sheet;

static const Sheet *
get_sheet (void)
{
  static Sheet sheet;

  if (sheet.bytes != NULL)
    return &sheet;

  /* Naming the resource is also what makes the linker keep it. */
  sheet.bytes = g_resource_lookup_data (hunch_art_get_resource (), "/art/sheet.bin",
                                        G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  const Header *header = g_bytes_get_data (sheet.bytes, NULL);
  gsize n_colors = GUINT32_FROM_LE (header->n_colors);

  sheet.n_pictures = GUINT32_FROM_LE (header->n_pictures);
  sheet.colors = (const Color *) (header + 1);
  sheet.pictures = (const HunchPicture *) (sheet.colors + n_colors);
  sheet.pixels = (const guint8 *) (sheet.pictures + sheet.n_pictures);
  sheet.surfaces =
      g_new0 (cairo_surface_t *, sheet.n_pictures * HUNCH_N_LANDS * HUNCH_N_ART_THEMES);
  sheet.colors_by_name = g_hash_table_new (g_str_hash, g_str_equal);
  for (gsize i = 0; i < n_colors; i++)
    g_hash_table_insert (sheet.colors_by_name, (gpointer) sheet.colors[i].name,
                         (gpointer) &sheet.colors[i]);

  return &sheet;
}

static int
compare_name_to_picture (const void *name, const void *picture)
{
  return strcmp (name, ((const HunchPicture *) picture)->name);
}

const HunchPicture *
hunch_picture_find (const char *name_format, ...)
{
  const Sheet *sheet = get_sheet ();
  /* One more than fits, so that a name that is cut short matches nothing. */
  char name[NAME_SIZE + 1];
  va_list arguments;

  va_start (arguments, name_format);
  g_vsnprintf (name, sizeof name, name_format, arguments);
  va_end (arguments);

  return bsearch (name, sheet->pictures, sheet->n_pictures, sizeof (HunchPicture),
                  compare_name_to_picture);
}

int
hunch_picture_get_width (const HunchPicture *picture)
{
  return GUINT16_FROM_LE (picture->width);
}

int
hunch_picture_get_height (const HunchPicture *picture)
{
  return GUINT16_FROM_LE (picture->height);
}

static guint32
premultiply (const Color *color, HunchArtTheme theme)
{
  guint32 alpha = color->themes[theme].alpha;
  guint32 red = color->themes[theme].red * alpha / G_MAXUINT8;
  guint32 green = color->themes[theme].green * alpha / G_MAXUINT8;
  guint32 blue = color->themes[theme].blue * alpha / G_MAXUINT8;

  return alpha << 24 | red << 16 | green << 8 | blue;
}

/* The name of the land's own shade of a colour if it has one, otherwise @name. */
static const char *
find_shade (const char *name, HunchLand land)
{
  char shade_name[2 * NAME_SIZE];
  const Color *shade;

  if (land == HUNCH_LAND_MEADOW)
    return name;

  g_snprintf (shade_name, sizeof shade_name, "%s/%s", hunch_land_names[land], name);
  shade = g_hash_table_lookup (get_sheet ()->colors_by_name, shade_name);
  return shade != NULL ? shade->name : name;
}

static cairo_surface_t *
render_picture (const Sheet *sheet,
                const HunchPicture *picture,
                HunchLand land,
                HunchArtTheme theme)
{
  const Color *shades[G_MAXUINT8 + 1] = { NULL };
  int width = hunch_picture_get_width (picture);
  int height = hunch_picture_get_height (picture);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  const guint8 *index = sheet->pixels + GUINT32_FROM_LE (picture->offset);
  guchar *row = cairo_image_surface_get_data (surface);

  for (int y = 0; y < height; y++, row += cairo_image_surface_get_stride (surface))
    for (int x = 0; x < width; x++, index++)
      {
        if (shades[*index] == NULL)
          shades[*index] = g_hash_table_lookup (sheet->colors_by_name,
                                                find_shade (sheet->colors[*index].name, land));
        ((guint32 *) row)[x] = premultiply (shades[*index], theme);
      }
  cairo_surface_mark_dirty (surface);

  return surface;
}

static cairo_surface_t *
get_surface (const HunchPicture *picture, HunchLand land, HunchArtTheme theme)
{
  g_return_val_if_fail (picture != NULL, NULL);

  const Sheet *sheet = get_sheet ();
  cairo_surface_t **surface =
      &sheet->surfaces[((picture - sheet->pictures) * HUNCH_N_LANDS + land) * HUNCH_N_ART_THEMES +
                       theme];

  if (*surface == NULL)
    *surface = render_picture (sheet, picture, land, theme);

  return *surface;
}

cairo_surface_t *
hunch_picture_get_surface (const HunchPicture *picture, HunchArtTheme theme)
{
  return get_surface (picture, HUNCH_LAND_MEADOW, theme);
}

GdkRGBA
hunch_palette_get (const char *name, HunchArtTheme theme)
{
  const Color *color = g_hash_table_lookup (get_sheet ()->colors_by_name, name);
  const float full = G_MAXUINT8;

  g_return_val_if_fail (color != NULL, (GdkRGBA){ 0 });

  return (GdkRGBA){
    .red = (float) color->themes[theme].red / full,
    .green = (float) color->themes[theme].green / full,
    .blue = (float) color->themes[theme].blue / full,
    .alpha = (float) color->themes[theme].alpha / full,
  };
}

guint32
hunch_palette_get_pixel (const char *name, HunchArtTheme theme)
{
  const Color *color = g_hash_table_lookup (get_sheet ()->colors_by_name, name);

  g_return_val_if_fail (color != NULL, 0);

  return premultiply (color, theme);
}

HunchBrush
hunch_brush_new (cairo_t *cr, HunchArtTheme theme, int scale)
{
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  return (HunchBrush){ cr, theme, scale };
}

HunchBrush
hunch_brush_for_area (GtkSnapshot *snapshot, const GdkRectangle *area)
{
  /* With a margin, as the node's own edge may be blended. */
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (area->x - 1, area->y - 1, area->width + 2, area->height + 2);

  return hunch_brush_new (gtk_snapshot_append_cairo (snapshot, &bounds),
                          hunch_art_theme_for_field (), 1);
}

HunchBrush
hunch_brush_for_widget (GtkWidget *widget, GtkSnapshot *snapshot, HunchArtTheme theme, int scale)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                               (float) gtk_widget_get_height (widget));

  return hunch_brush_new (gtk_snapshot_append_cairo (snapshot, &bounds), theme, scale);
}

double
hunch_screen_scale_get_nudge (double screen_scale)
{
  /* Places are at quarters or thirds of a pixel, and this is less than lies between any two. */
  const double nudge = -1.0 / 16;

  return screen_scale == (int) screen_scale ? 0 : nudge / screen_scale;
}

void
hunch_brush_make_pixels_whole (const HunchBrush *brush,
                               GtkWidget *widget,
                               double (*to_whole) (double))
{
  double screen_scale = hunch_widget_get_screen_scale (widget);
  double on_screen = brush->scale * screen_scale;
  double factor = MAX (1, to_whole (on_screen)) / on_screen;
  double nudge = hunch_screen_scale_get_nudge (screen_scale);

  cairo_translate (brush->cr, (int) (gtk_widget_get_width (widget) * (1 - factor) / 2) + nudge,
                   (int) (gtk_widget_get_height (widget) * (1 - factor) / 2) + nudge);
  cairo_scale (brush->cr, factor, factor);
}

void
hunch_brush_paint (const HunchBrush *brush, cairo_surface_t *image, int x, int y)
{
  cairo_t *cr = brush->cr;

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, brush->scale, brush->scale);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_rectangle (cr, 0, 0, cairo_image_surface_get_width (image),
                   cairo_image_surface_get_height (image));
  cairo_fill (cr);
  cairo_restore (cr);
}

void
hunch_brush_stamp (const HunchBrush *brush, const HunchPicture *picture, int x, int y)
{
  hunch_brush_paint (brush, get_surface (picture, brush->land, brush->theme), x, y);
}

void
hunch_brush_set_color (const HunchBrush *brush, const char *color)
{
  GdkRGBA rgba = hunch_palette_get (find_shade (color, brush->land), brush->theme);

  gdk_cairo_set_source_rgba (brush->cr, &rgba);
}

void
hunch_brush_fill (const HunchBrush *brush, const char *color, int x, int y, int width, int height)
{
  hunch_brush_set_color (brush, color);
  cairo_rectangle (brush->cr, x, y, width * brush->scale, height * brush->scale);
  cairo_fill (brush->cr);
}

guint
hunch_scatter (guint a, guint b)
{
  /* Any large odd multipliers do; the shifts carry their high bits down. */
  guint32 mixed = (a + 1) * 0x9e3779b1U + (b + 1) * 0x7f4a7c15U;

  mixed = (mixed ^ mixed >> 15) * 0x2c1b3c6dU;
  mixed = (mixed ^ mixed >> 13) * 0x297a2d39U;
  return (mixed ^ mixed >> 16) >> 1;
}
