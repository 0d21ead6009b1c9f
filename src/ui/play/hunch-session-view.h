/* The base of a widget that shows a session: the page, its board, and each part of its panel. */

#pragma once

#include <adwaita.h>

#include "ui/compat/hunch-dialogs.h"
#include "ui/feedback/hunch-narrator.h"
#include "ui/play/hunch-game-views.h"

G_BEGIN_DECLS

/* Properties for templates to bind to, read-only: narrator, and session, which is the narrator's.
 * Both are NULL until the view is attached, and never afterwards. */
#define HUNCH_TYPE_SESSION_VIEW (hunch_session_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (HunchSessionView, hunch_session_view, HUNCH, SESSION_VIEW, AdwBin)

struct _HunchSessionViewClass
{
  AdwBinClass parent_class;

  /* Optional. Called for each session, before the bindings follow. */
  void (*show_session) (HunchSessionView *self, HunchSession *session);
};

void hunch_session_view_attach (HunchSessionView *self,
                                const HunchGameViews *views,
                                HunchNarrator *narrator);
/* A new view of @type, attached like @parent. */
GtkWidget *hunch_session_view_new_part (HunchSessionView *parent, GType type);
/* Shows such a part in @slot, unless @get_type is NULL. */
void hunch_session_view_fill_slot (HunchSessionView *self, AdwBin *slot, GType (*get_type) (void));

/* These take any session view. */
HunchSession *hunch_session_view_get_session (gpointer self);
HunchNarrator *hunch_session_view_get_narrator (gpointer self);
const HunchGameViews *hunch_session_view_get_views (gpointer self);

/* A question about this session. It is withdrawn if the session or the view goes first. */
void hunch_session_view_ask (gpointer self, const HunchQuestion *question);

G_END_DECLS
