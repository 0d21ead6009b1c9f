#include "ui/widgets/hunch-container.h"

G_DEFINE_ABSTRACT_TYPE (HunchContainer, hunch_container, GTK_TYPE_WIDGET)

void
hunch_container_remove_all (HunchContainer *self)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);
}

static void
hunch_container_dispose (GObject *object)
{
  hunch_container_remove_all (HUNCH_CONTAINER (object));

  G_OBJECT_CLASS (hunch_container_parent_class)->dispose (object);
}

static void
hunch_container_class_init (HunchContainerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = hunch_container_dispose;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
hunch_container_init (HunchContainer *self)
{
}
