/* Where the monkey points. */

#include "monkey-private.h"
#include "robot.h"

static gboolean
is_drag_source (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);
      g_autoptr (GdkContentProvider) content = NULL;

      /* An empty hole has nothing to give. */
      if (GTK_IS_DRAG_SOURCE (controller))
        g_signal_emit_by_name (controller, "prepare", 0.0, 0.0, &content);
      if (content != NULL)
        return TRUE;
    }

  return FALSE;
}

static gboolean
is_control (GtkWidget *widget)
{
  return gtk_widget_get_focusable (widget) || GTK_IS_SCROLLABLE (widget);
}

static void
collect (GtkWidget *parent, gboolean (*wanted) (GtkWidget *), GPtrArray *found)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child) && gtk_widget_get_can_target (child) &&
        gtk_widget_is_sensitive (child) && !GTK_IS_WINDOW_CONTROLS (child))
      {
        if (wanted (child))
          g_ptr_array_add (found, child);
        collect (child, wanted, found);
      }
}

static gboolean
is_popover (GtkWidget *widget)
{
  return GTK_IS_POPOVER (widget);
}

static guint *
get_n_aims (Monkey *self, GtkWidget *widget)
{
  const char *action =
      GTK_IS_ACTIONABLE (widget) ? gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) : NULL;
  guint hash = g_str_hash (G_OBJECT_TYPE_NAME (widget)) + g_str_hash (action != NULL ? action : "");

  return &self->n_aims[hash % N_KINDS];
}

/* Curiosity takes the monkey to a button that is seldom there, among many that always are. */
static GtkWidget *
pick_least_tried (Monkey *self, GPtrArray *widgets)
{
  GtkWidget *best = widgets->pdata[below (self, widgets->len)];

  for (guint n_left = below (self, widgets->len); n_left > 0; n_left--)
    {
      GtkWidget *other = widgets->pdata[below (self, widgets->len)];

      if (*get_n_aims (self, other) < *get_n_aims (self, best))
        best = other;
    }

  ++*get_n_aims (self, best);
  return best;
}

const char *
monkey_aim (Monkey *self, Aim aim)
{
  gboolean (*wanted) (GtkWidget *) = aim == AIM_AT_CONTROL ? is_control : is_drag_source;
  const double steps = 100;
  g_autoptr (GPtrArray) popovers = g_ptr_array_new ();
  g_autoptr (GPtrArray) found = g_ptr_array_new ();
  double across = below (self, (guint) steps) / steps;
  double down = below (self, (guint) steps) / steps;
  GtkWidget *target;

  if (self->top != NULL)
    {
      /* A menu covers the rest. */
      collect (GTK_WIDGET (self->top), is_popover, popovers);
      collect (popovers->len > 0 ? popovers->pdata[0] : self->top, wanted, found);
    }

  if (found->len == 0 || one_in (self, 20))
    {
      robot_move (
          (ScreenPoint){ (int) (across * MAX_WINDOW_WIDTH), (int) (down * MAX_WINDOW_HEIGHT) });
      return "anywhere";
    }

  target = pick_least_tried (self, found);
  robot_move (robot_locate (target, across, down));
  return G_OBJECT_TYPE_NAME (target);
}
