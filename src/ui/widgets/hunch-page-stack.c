#include "ui/widgets/hunch-page-stack.h"

#include "ui/compat/hunch-accessibility.h"

struct _HunchPageStack
{
  AdwBin parent_instance;

  GtkStack *stack;
};

enum
{
  PROP_TOP = 1,
  PROP_TITLE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (HunchPageStack, hunch_page_stack, ADW_TYPE_BIN)

GtkWidget *
hunch_page_stack_get_top (HunchPageStack *self)
{
  return self->stack != NULL ? gtk_stack_get_visible_child (self->stack) : NULL;
}

GtkWidget *
hunch_page_stack_get_below (HunchPageStack *self, GtkWidget *page)
{
  return gtk_widget_get_prev_sibling (page);
}

GtkWidget *
hunch_page_stack_find (HunchPageStack *self, GType type)
{
  GtkWidget *page = hunch_page_stack_get_top (self);

  while (page != NULL && G_OBJECT_TYPE (page) != type)
    page = hunch_page_stack_get_below (self, page);

  return page;
}

static void
show_page (HunchPageStack *self, GtkWidget *page)
{
  /* The stack would move the focus early, and Orca would then read the page's first words twice. */
  gtk_root_set_focus (gtk_widget_get_root (page), NULL);
  gtk_stack_set_visible_child (self->stack, page);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TOP]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TITLE]);

  if (!gtk_widget_grab_focus (page))
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

void
hunch_page_stack_push (HunchPageStack *self, GtkWidget *page, const char *title)
{
  gtk_stack_page_set_title (gtk_stack_add_child (self->stack, page), title);
  hunch_accessibility_mend (page);
  show_page (self, page);
}

void
hunch_page_stack_remove (HunchPageStack *self, GtkWidget *page)
{
  GtkWidget *below = hunch_page_stack_get_below (self, page);

  g_return_if_fail (page != hunch_page_stack_get_top (self) || below != NULL);

  if (page == hunch_page_stack_get_top (self))
    show_page (self, below);
  gtk_stack_remove (self->stack, page);
}

void
hunch_page_stack_return_to (HunchPageStack *self, GtkWidget *page)
{
  GtkWidget *above;

  show_page (self, page);
  while ((above = gtk_widget_get_next_sibling (page)) != NULL)
    gtk_stack_remove (self->stack, above);
}

static void
hunch_page_stack_dispose (GObject *object)
{
  HUNCH_PAGE_STACK (object)->stack = NULL;

  G_OBJECT_CLASS (hunch_page_stack_parent_class)->dispose (object);
}

static void
hunch_page_stack_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  HunchPageStack *self = HUNCH_PAGE_STACK (object);
  GtkWidget *top = hunch_page_stack_get_top (self);

  if (prop_id == PROP_TOP)
    g_value_set_object (value, top);
  else
    g_value_set_string (
        value, top != NULL ? gtk_stack_page_get_title (gtk_stack_get_page (self->stack, top)) : "");
}

static void
hunch_page_stack_class_init (HunchPageStackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->dispose = hunch_page_stack_dispose;
  object_class->get_property = hunch_page_stack_get_property;

  properties[PROP_TOP] = g_param_spec_object ("top", NULL, NULL, GTK_TYPE_WIDGET, readable);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
hunch_page_stack_init (HunchPageStack *self)
{
  self->stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
}
