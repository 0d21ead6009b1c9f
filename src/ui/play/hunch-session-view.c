#include "ui/play/hunch-session-view.h"

#include "ui/widgets/hunch-widget-utils.h"

typedef struct
{
  const HunchGameViews *views;
  HunchNarrator *narrator;
  HunchSession *session;
  /* Weak. */
  GtkWindow *question;
} HunchSessionViewPrivate;

enum
{
  PROP_NARRATOR = 1,
  PROP_SESSION,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HunchSessionView, hunch_session_view, ADW_TYPE_BIN)

static inline HunchSessionViewPrivate *
private_of (gpointer self)
{
  return hunch_session_view_get_instance_private (HUNCH_SESSION_VIEW (self));
}

static void
withdraw_question (HunchSessionView *self)
{
  GtkWindow *question = private_of (self)->question;

  g_clear_weak_pointer (&private_of (self)->question);
  if (question != NULL)
    gtk_window_destroy (question);
}

void
hunch_session_view_ask (gpointer self, const HunchQuestion *question)
{
  HunchQuestion styled = *question;

  styled.css_class = hunch_game_kind_get_name (private_of (self)->views->kind);
  withdraw_question (self);
  g_set_weak_pointer (&private_of (self)->question, hunch_ask (self, &styled));
}

static void
follow_narrator (HunchSessionView *self)
{
  HunchSessionViewPrivate *priv = private_of (self);
  G_GNUC_UNUSED g_autoptr (HunchSession) earlier = g_steal_pointer (&priv->session);

  withdraw_question (self);
  g_object_get (priv->narrator, "session", &priv->session, NULL);
  if (HUNCH_SESSION_VIEW_GET_CLASS (self)->show_session != NULL)
    HUNCH_SESSION_VIEW_GET_CLASS (self)->show_session (self, priv->session);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SESSION]);
}

void
hunch_session_view_attach (HunchSessionView *self,
                           const HunchGameViews *views,
                           HunchNarrator *narrator)
{
  g_return_if_fail (private_of (self)->narrator == NULL);

  private_of (self)->views = views;
  private_of (self)->narrator = g_object_ref (narrator);
  g_signal_connect_swapped (narrator, "notify::session", G_CALLBACK (follow_narrator), self);
  follow_narrator (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NARRATOR]);
}

GtkWidget *
hunch_session_view_new_part (HunchSessionView *parent, GType type)
{
  GtkWidget *part = g_object_new (type, NULL);

  hunch_session_view_attach (HUNCH_SESSION_VIEW (part), private_of (parent)->views,
                             private_of (parent)->narrator);
  return part;
}

void
hunch_session_view_fill_slot (HunchSessionView *self, AdwBin *slot, GType (*get_type) (void))
{
  if (get_type != NULL && adw_bin_get_child (slot) == NULL)
    hunch_widget_fill_slot (slot, hunch_session_view_new_part (self, get_type ()));
}

HunchSession *
hunch_session_view_get_session (gpointer self)
{
  return private_of (self)->session;
}

HunchNarrator *
hunch_session_view_get_narrator (gpointer self)
{
  return private_of (self)->narrator;
}

const HunchGameViews *
hunch_session_view_get_views (gpointer self)
{
  return private_of (self)->views;
}

static void
hunch_session_view_unmap (GtkWidget *widget)
{
  withdraw_question (HUNCH_SESSION_VIEW (widget));

  GTK_WIDGET_CLASS (hunch_session_view_parent_class)->unmap (widget);
}

static void
hunch_session_view_dispose (GObject *object)
{
  HunchSessionViewPrivate *priv = private_of (object);

  withdraw_question (HUNCH_SESSION_VIEW (object));
  if (priv->narrator != NULL)
    g_signal_handlers_disconnect_by_func (priv->narrator, follow_narrator, object);

  G_OBJECT_CLASS (hunch_session_view_parent_class)->dispose (object);
}

static void
hunch_session_view_finalize (GObject *object)
{
  g_clear_object (&private_of (object)->narrator);
  g_clear_object (&private_of (object)->session);

  G_OBJECT_CLASS (hunch_session_view_parent_class)->finalize (object);
}

static void
hunch_session_view_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  HunchSessionView *self = HUNCH_SESSION_VIEW (object);

  switch (prop_id)
    {
    case PROP_NARRATOR:
      g_value_set_object (value, private_of (self)->narrator);
      break;
    case PROP_SESSION:
      g_value_set_object (value, private_of (self)->session);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
hunch_session_view_class_init (HunchSessionViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->dispose = hunch_session_view_dispose;
  object_class->finalize = hunch_session_view_finalize;
  object_class->get_property = hunch_session_view_get_property;
  GTK_WIDGET_CLASS (klass)->unmap = hunch_session_view_unmap;

  properties[PROP_NARRATOR] =
      g_param_spec_object ("narrator", NULL, NULL, HUNCH_TYPE_NARRATOR, readable);
  properties[PROP_SESSION] =
      g_param_spec_object ("session", NULL, NULL, HUNCH_TYPE_SESSION, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
hunch_session_view_init (HunchSessionView *self)
{
}
