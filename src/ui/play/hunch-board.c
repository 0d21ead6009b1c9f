#include "ui/play/hunch-board.h"

typedef struct
{
  GSimpleActionGroup *actions;
} HunchBoardPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HunchBoard, hunch_board, HUNCH_TYPE_SESSION_VIEW)

GActionMap *
hunch_board_get_actions (HunchBoard *self)
{
  HunchBoardPrivate *priv = hunch_board_get_instance_private (self);

  return G_ACTION_MAP (priv->actions);
}

GtkWidget *
hunch_board_get_focus_target (HunchBoard *self)
{
  return HUNCH_BOARD_GET_CLASS (self)->get_focus_target (self);
}

gboolean
hunch_board_press_key (HunchBoard *self, const HunchKey *key)
{
  return HUNCH_BOARD_GET_CLASS (self)->press_key (self, key);
}

void
hunch_board_release_key (HunchBoard *self, const HunchKey *key)
{
  if (HUNCH_BOARD_GET_CLASS (self)->release_key != NULL)
    HUNCH_BOARD_GET_CLASS (self)->release_key (self, key);
}

gboolean
hunch_board_locate_tip (HunchBoard *self,
                        HunchGuide *guide,
                        GtkWidget *callout,
                        HunchCalloutTarget *target)
{
  return HUNCH_BOARD_GET_CLASS (self)->locate_tip (self, guide, callout, target);
}

gboolean
hunch_board_needs_tall_panel (HunchBoard *self)
{
  HunchBoardClass *klass = HUNCH_BOARD_GET_CLASS (self);

  return klass->needs_tall_panel != NULL && klass->needs_tall_panel (self);
}

double
hunch_board_get_aspect (HunchBoard *self)
{
  return HUNCH_BOARD_GET_CLASS (self)->get_aspect (self);
}

static void
hunch_board_finalize (GObject *object)
{
  g_object_unref (hunch_board_get_actions (HUNCH_BOARD (object)));

  G_OBJECT_CLASS (hunch_board_parent_class)->finalize (object);
}

static void
hunch_board_class_init (HunchBoardClass *klass)
{
  g_signal_new ("scrolled", HUNCH_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  G_OBJECT_CLASS (klass)->finalize = hunch_board_finalize;
}

static void
hunch_board_init (HunchBoard *self)
{
  HunchBoardPrivate *priv = hunch_board_get_instance_private (self);

  priv->actions = g_simple_action_group_new ();
}
