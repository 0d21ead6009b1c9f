#include "config.h"

#include "ui/minehunter/hunch-size-button.h"

#include <glib/gi18n.h>

#include "ui/minehunter/pixel/hunch-vignette.h"
#include "ui/widgets/hunch-widget-utils.h"

enum
{
  PROP_TITLE = 1,
};

struct _HunchSizeButton
{
  GtkToggleButton parent_instance;

  GtkDrawingArea *picture;
  GtkLabel *title_label;
  GtkLabel *detail_label;
  HunchFieldSize size;
};

G_DEFINE_FINAL_TYPE (HunchSizeButton, hunch_size_button, GTK_TYPE_TOGGLE_BUTTON)

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer size)
{
  hunch_draw_size_vignette (cr, GTK_WIDGET (area), size);
}

static void
hunch_size_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id != PROP_TITLE)
    {
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
      return;
    }

  gtk_label_set_text (HUNCH_SIZE_BUTTON (object)->title_label, g_value_get_string (value));
  hunch_widget_set_accessible_label (GTK_WIDGET (object), g_value_get_string (value));
}

static void
hunch_size_button_class_init (HunchSizeButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = hunch_size_button_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_TITLE,
      g_param_spec_string ("title", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/minehunter/hunch-size-button.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchSizeButton, picture);
  gtk_widget_class_bind_template_child (widget_class, HunchSizeButton, title_label);
  gtk_widget_class_bind_template_child (widget_class, HunchSizeButton, detail_label);
}

static void
hunch_size_button_init (HunchSizeButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  hunch_art_theme_watch (GTK_WIDGET (self->picture));
}

void
hunch_size_button_set_size (HunchSizeButton *self, const HunchFieldSize *size)
{
  g_autofree char *detail = g_strdup_printf (
      /* Translators: the width and height of a minefield, and its mines. */
      ngettext ("%u×%u, %u mine", "%u×%u, %u mines", size->n_mines), size->width, size->height,
      size->n_mines);

  self->size = *size;
  gtk_drawing_area_set_draw_func (self->picture, draw_picture, &self->size, NULL);
  gtk_label_set_text (self->detail_label, detail);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  detail, -1);
}

void
hunch_size_button_set_shows_picture (HunchSizeButton *self, gboolean shows_picture)
{
  gtk_widget_set_visible (GTK_WIDGET (self->picture), shows_picture);
}
