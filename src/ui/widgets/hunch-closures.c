#include "ui/widgets/hunch-closures.h"

static gboolean
is_set (GtkWidget *widget, GObject *object)
{
  return object != NULL;
}

static gboolean
is_not_empty (GtkWidget *widget, const char *text)
{
  return text != NULL && *text != '\0';
}

static gboolean
invert (GtkWidget *widget, gboolean value)
{
  return !value;
}

void
hunch_closures_add (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_callback (widget_class, is_set);
  gtk_widget_class_bind_template_callback (widget_class, is_not_empty);
  gtk_widget_class_bind_template_callback (widget_class, invert);
}
