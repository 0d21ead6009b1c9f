#include "config.h"

#include "ui/play/hunch-lesson-link.h"

struct _HunchLessonLink
{
  GtkButton parent_instance;
};

G_DEFINE_FINAL_TYPE (HunchLessonLink, hunch_lesson_link, GTK_TYPE_BUTTON)

static void
hunch_lesson_link_set_property (GObject *object,
                                guint prop_id,
                                const GValue *value,
                                GParamSpec *pspec)
{
  const char *level = g_value_get_string (value);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (object), "s", level);
  gtk_widget_set_visible (GTK_WIDGET (object), *level != '\0');
}

static void
hunch_lesson_link_class_init (HunchLessonLinkClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = hunch_lesson_link_set_property;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_string ("level", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               RESOURCE_PATH "/ui/play/hunch-lesson-link.ui");
}

static void
hunch_lesson_link_init (HunchLessonLink *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
