/* What the page needs of a game's board, which has its own controls, keys and actions. */

#pragma once

#include "ui/play/hunch-session-view.h"
#include "ui/widgets/hunch-callout.h"
#include "ui/widgets/hunch-keys.h"

G_BEGIN_DECLS

/* A board is given one session after another. Its controls must not take the focus on a click.
 *
 * Signal: scrolled, which a board emits when what it shows has moved within it. */
#define HUNCH_TYPE_BOARD (hunch_board_get_type ())
G_DECLARE_DERIVABLE_TYPE (HunchBoard, hunch_board, HUNCH, BOARD, HunchSessionView)

struct _HunchBoardClass
{
  HunchSessionViewClass parent_class;

  /* The widget that holds the focus while the keys go to the game. Space and Return go to any
   * other control that has the focus, which only Tab can have given it. */
  GtkWidget *(*get_focus_target) (HunchBoard *self);
  /* While the session is playing. TRUE if the key was the game's. */
  gboolean (*press_key) (HunchBoard *self, const HunchKey *key);
  /* Optional. @key is NULL when the window loses the focus, and so every key. */
  void (*release_key) (HunchBoard *self, const HunchKey *key);
  /* The width that suits it, over the height. It may depend on the game's settings alone. */
  double (*get_aspect) (HunchBoard *self);
  /* Optional. Whether the game is worked out on the panel as much as on the board. */
  gboolean (*needs_tall_panel) (HunchBoard *self);
  /* Where the tip of a first game points, as seen from @callout. FALSE if that is out of view. */
  gboolean (*locate_tip) (HunchBoard *self,
                          HunchGuide *guide,
                          GtkWidget *callout,
                          HunchCalloutTarget *target);
};

/* The group "game", to which the page adds what both games share. */
GActionMap *hunch_board_get_actions (HunchBoard *self);

GtkWidget *hunch_board_get_focus_target (HunchBoard *self);
gboolean hunch_board_press_key (HunchBoard *self, const HunchKey *key);
void hunch_board_release_key (HunchBoard *self, const HunchKey *key);
double hunch_board_get_aspect (HunchBoard *self);
gboolean hunch_board_needs_tall_panel (HunchBoard *self);
gboolean hunch_board_locate_tip (HunchBoard *self,
                                 HunchGuide *guide,
                                 GtkWidget *callout,
                                 HunchCalloutTarget *target);

G_END_DECLS
