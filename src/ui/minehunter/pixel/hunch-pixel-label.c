#include "ui/minehunter/pixel/hunch-pixel-label.h"

#include <math.h>

#include "ui/minehunter/pixel/hunch-lettering.h"
#include "ui/minehunter/pixel/hunch-sheet.h"
#include "ui/widgets/hunch-widget-utils.h"

#define DEFAULT_SCALE 2
#define MAX_SCALE 32
/* In art pixels: a real font of this size has capitals as high as the pixel font's. */
#define FALLBACK_FONT_SIZE 9

struct _HunchPixelLabel
{
  GtkWidget parent_instance;

  char *text;
  int scale;
  HunchPixelStyle style;
  /* NULL while the text needs a real font. */
  HunchLettering *lettering;
};

G_DEFINE_FINAL_TYPE (HunchPixelLabel, hunch_pixel_label, GTK_TYPE_WIDGET)

enum
{
  PROP_TEXT = 1,
  PROP_SCALE,
  PROP_STYLE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* In art pixels. */
static const struct
{
  int outline;
  int depth;
} trims[] = {
  [HUNCH_PIXEL_STYLE_PLAIN] = { 0, 0 },
  [HUNCH_PIXEL_STYLE_OUTLINED] = { 1, 0 },
  [HUNCH_PIXEL_STYLE_TITLE] = { 1, 2 },
};

static PangoLayout *
create_fallback_layout (HunchPixelLabel *self, int scale)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), self->text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_HEAVY));
  pango_attr_list_insert (attributes,
                          pango_attr_size_new_absolute (FALLBACK_FONT_SIZE * scale * PANGO_SCALE));
  pango_layout_set_attributes (layout, attributes);

  return layout;
}

/* With the outline and the shadow. */
static GtkRequisition
get_size (HunchPixelLabel *self, int scale)
{
  GtkRequisition size;

  if (self->lettering != NULL)
    {
      size.width = self->lettering->width * scale;
      size.height = (HUNCH_CAPITAL_HEIGHT + 2 * self->lettering->accent_room) * scale;
    }
  else
    {
      g_autoptr (PangoLayout) layout = create_fallback_layout (self, scale);

      pango_layout_get_pixel_size (layout, &size.width, &size.height);
    }

  size.width += 2 * trims[self->style].outline * scale;
  size.height += (2 * trims[self->style].outline + trims[self->style].depth) * scale;
  return size;
}

/* Makes the letters the current path, lowered by some art pixels. */
static void
trace_text (HunchPixelLabel *self, const HunchBrush *brush, int drop)
{
  cairo_t *cr = brush->cr;

  cairo_new_path (cr);
  cairo_save (cr);
  cairo_translate (cr, 0, drop * brush->scale);
  if (self->lettering != NULL)
    {
      cairo_scale (cr, brush->scale, brush->scale);
      cairo_translate (cr, 0, self->lettering->accent_room);
      gdk_cairo_region (cr, self->lettering->shape);
    }
  else
    {
      g_autoptr (PangoLayout) layout = create_fallback_layout (self, brush->scale);

      pango_cairo_layout_path (cr, layout);
    }
  cairo_restore (cr);
}

static void
draw_outline (HunchPixelLabel *self, const HunchBrush *brush)
{
  /* A real font's finer strokes would drown in a whole art pixel. */
  cairo_set_line_width (brush->cr, self->lettering != NULL ? 2 * brush->scale : 1.5 * brush->scale);
  cairo_set_line_join (brush->cr,
                       self->lettering != NULL ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_ROUND);
  hunch_brush_set_color (brush, "ink");
  for (int drop = 0; drop <= trims[self->style].depth; drop++)
    {
      trace_text (self, brush, drop);
      cairo_stroke_preserve (brush->cr);
      cairo_fill (brush->cr);
    }
}

/* Each band of gold covers the letters from one row of the capitals downwards. */
static void
draw_gold (HunchPixelLabel *self, const HunchBrush *brush, int height)
{
  static const struct
  {
    int row;
    const char *color;
  } bands[] = { { 2, "gold" }, { 5, "orange" } };
  int capitals_top = (height - HUNCH_CAPITAL_HEIGHT * brush->scale) / 2;

  trace_text (self, brush, 1);
  hunch_brush_set_color (brush, "red-dark");
  cairo_fill (brush->cr);

  trace_text (self, brush, 0);
  cairo_clip (brush->cr);
  hunch_brush_set_color (brush, "gold-light");
  cairo_paint (brush->cr);
  for (gsize i = 0; i < G_N_ELEMENTS (bands); i++)
    hunch_brush_fill (brush, bands[i].color, 0, capitals_top + bands[i].row * brush->scale,
                      gtk_widget_get_width (GTK_WIDGET (self)), height);
}

static void
hunch_pixel_label_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HunchPixelLabel *self = HUNCH_PIXEL_LABEL (widget);
  int scale = self->scale;

  while (scale > 1 && get_size (self, scale).width > gtk_widget_get_width (widget))
    scale--;

  HunchBrush brush = hunch_brush_for_widget (widget, snapshot, HUNCH_ART_THEME_DAY, scale);
  GtkRequisition size = get_size (self, scale);
  int outline = trims[self->style].outline * scale;
  int x = (gtk_widget_get_width (widget) - size.width) / 2 + outline;
  int y = (gtk_widget_get_height (widget) - size.height) / 2 + outline;

  hunch_brush_make_pixels_whole (&brush, widget, floor);
  cairo_translate (brush.cr, x, y);
  if (self->lettering == NULL)
    cairo_set_antialias (brush.cr, CAIRO_ANTIALIAS_DEFAULT);
  if (outline > 0)
    draw_outline (self, &brush);

  if (self->style == HUNCH_PIXEL_STYLE_TITLE)
    draw_gold (self, &brush, size.height - 2 * outline - trims[self->style].depth * scale);
  else
    {
      GdkRGBA color =
          outline > 0 ? hunch_palette_get ("white", brush.theme) : hunch_widget_get_color (widget);

      gdk_cairo_set_source_rgba (brush.cr, &color);
      trace_text (self, &brush, 0);
      cairo_fill (brush.cr);
    }
  cairo_destroy (brush.cr);
}

static void
hunch_pixel_label_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  HunchPixelLabel *self = HUNCH_PIXEL_LABEL (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = get_size (self, 1).width;
      *natural = get_size (self, self->scale).width;
    }
  else
    *minimum = *natural = get_size (self, self->scale).height;
}

static void
hunch_pixel_label_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HunchPixelLabel *self = HUNCH_PIXEL_LABEL (object);

  switch (id)
    {
    case PROP_TEXT:
      g_value_set_string (value, self->text);
      break;
    case PROP_SCALE:
      g_value_set_int (value, self->scale);
      break;
    case PROP_STYLE:
      g_value_set_enum (value, (int) self->style);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
hunch_pixel_label_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HunchPixelLabel *self = HUNCH_PIXEL_LABEL (object);

  switch (id)
    {
    case PROP_TEXT:
      hunch_pixel_label_set_text (self, g_value_get_string (value));
      break;
    case PROP_SCALE:
      self->scale = g_value_get_int (value);
      gtk_widget_queue_resize (GTK_WIDGET (self));
      break;
    case PROP_STYLE:
      self->style = g_value_get_enum (value);
      gtk_widget_queue_resize (GTK_WIDGET (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
hunch_pixel_label_finalize (GObject *object)
{
  HunchPixelLabel *self = HUNCH_PIXEL_LABEL (object);

  g_free (self->text);
  g_clear_pointer (&self->lettering, hunch_lettering_free);

  G_OBJECT_CLASS (hunch_pixel_label_parent_class)->finalize (object);
}

static void
hunch_pixel_label_class_init (HunchPixelLabelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;

  object_class->get_property = hunch_pixel_label_get_property;
  object_class->set_property = hunch_pixel_label_set_property;
  object_class->finalize = hunch_pixel_label_finalize;
  widget_class->measure = hunch_pixel_label_measure;
  widget_class->snapshot = hunch_pixel_label_snapshot;

  properties[PROP_TEXT] =
      g_param_spec_string ("text", NULL, NULL, "", flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_SCALE] =
      g_param_spec_int ("scale", NULL, NULL, 1, MAX_SCALE, DEFAULT_SCALE, flags);
  properties[PROP_STYLE] = g_param_spec_enum ("style", NULL, NULL, HUNCH_TYPE_PIXEL_STYLE,
                                              HUNCH_PIXEL_STYLE_PLAIN, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "pixellabel");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
hunch_pixel_label_init (HunchPixelLabel *self)
{
}

GtkWidget *
hunch_pixel_label_new (const char *text, int scale, HunchPixelStyle style)
{
  return g_object_new (HUNCH_TYPE_PIXEL_LABEL, "text", text, "scale", scale, "style", style, NULL);
}

void
hunch_pixel_label_set_text (HunchPixelLabel *self, const char *text)
{
  g_return_if_fail (HUNCH_IS_PIXEL_LABEL (self));

  if (text == NULL)
    text = "";
  if (g_strcmp0 (self->text, text) == 0)
    return;

  g_free (self->text);
  self->text = g_strdup (text);
  g_clear_pointer (&self->lettering, hunch_lettering_free);
  self->lettering = hunch_lettering_new (text);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TEXT]);
}
