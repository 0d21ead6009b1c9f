#include "ui/minehunter/pixel/hunch-sprite-image.h"

#include <math.h>

#define DEFAULT_SCALE 2
#define MAX_SCALE 32

struct _HunchSpriteImage
{
  GtkWidget parent_instance;

  HunchSprite sprite;
  int scale;
};

G_DEFINE_FINAL_TYPE (HunchSpriteImage, hunch_sprite_image, GTK_TYPE_WIDGET)

enum
{
  PROP_SPRITE = 1,
  PROP_SCALE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void
hunch_sprite_image_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  *minimum = *natural = HUNCH_TILE_SIZE * HUNCH_SPRITE_IMAGE (widget)->scale;
}

static void
hunch_sprite_image_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HunchSpriteImage *self = HUNCH_SPRITE_IMAGE (widget);
  HunchBrush brush =
      hunch_brush_for_widget (widget, snapshot, hunch_art_theme_for_field (), self->scale);
  int size = HUNCH_TILE_SIZE * self->scale;

  hunch_brush_make_pixels_whole (&brush, widget, floor);
  hunch_draw_sprite (&brush, self->sprite, (gtk_widget_get_width (widget) - size) / 2,
                     (gtk_widget_get_height (widget) - size) / 2);
  cairo_destroy (brush.cr);
}

static void
hunch_sprite_image_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HunchSpriteImage *self = HUNCH_SPRITE_IMAGE (object);

  switch (id)
    {
    case PROP_SPRITE:
      g_value_set_enum (value, (int) self->sprite);
      break;
    case PROP_SCALE:
      g_value_set_int (value, self->scale);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
hunch_sprite_image_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HunchSpriteImage *self = HUNCH_SPRITE_IMAGE (object);

  switch (id)
    {
    case PROP_SPRITE:
      hunch_sprite_image_set_sprite (self, g_value_get_enum (value));
      break;
    case PROP_SCALE:
      self->scale = g_value_get_int (value);
      gtk_widget_queue_resize (GTK_WIDGET (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
hunch_sprite_image_class_init (HunchSpriteImageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = hunch_sprite_image_get_property;
  object_class->set_property = hunch_sprite_image_set_property;
  widget_class->measure = hunch_sprite_image_measure;
  widget_class->snapshot = hunch_sprite_image_snapshot;

  properties[PROP_SPRITE] =
      g_param_spec_enum ("sprite", NULL, NULL, HUNCH_TYPE_SPRITE, HUNCH_SPRITE_HUNTER_DOWN_0,
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  properties[PROP_SCALE] = g_param_spec_int ("scale", NULL, NULL, 1, MAX_SCALE, DEFAULT_SCALE,
                                             G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "spriteimage");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
hunch_sprite_image_init (HunchSpriteImage *self)
{
  self->scale = DEFAULT_SCALE;
  hunch_art_theme_watch (GTK_WIDGET (self));
}

GtkWidget *
hunch_sprite_image_new (HunchSprite sprite, int scale)
{
  return g_object_new (HUNCH_TYPE_SPRITE_IMAGE, "sprite", sprite, "scale", scale, NULL);
}

void
hunch_sprite_image_set_sprite (HunchSpriteImage *self, HunchSprite sprite)
{
  g_return_if_fail (HUNCH_IS_SPRITE_IMAGE (self));

  if (self->sprite == sprite)
    return;

  self->sprite = sprite;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SPRITE]);
}
