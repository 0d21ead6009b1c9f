#include "config.h"

#include "ui/shell/hunch-navigator.h"

#include "records/statistics/hunch-game-label.h"
#include "ui/play/hunch-start-page.h"
#include "ui/shell/hunch-games.h"
#include "ui/shell/hunch-home-page.h"

#include <glib/gi18n.h>

struct _HunchNavigator
{
  AdwBin parent_instance;

  HunchRecords *records;
  HunchPageStack *pages;
  GSignalGroup *session_signals;

  /* Weak: the question about ending a game under way. */
  GtkWindow *question;
  /* The game that waits for its answer. */
  HunchGame *offered;
  /* Weak: the game that the player has agreed to end, once another begins. */
  HunchGame *released;
};

enum
{
  PROP_PAGES = 1,
  PROP_SESSION,
  PROP_CAN_GO_BACK,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint screen_changed_signal;

G_DEFINE_FINAL_TYPE (HunchNavigator, hunch_navigator, ADW_TYPE_BIN)

void
hunch_navigator_set_records (HunchNavigator *self, HunchRecords *records)
{
  g_set_object (&self->records, records);
}

HunchRecords *
hunch_navigator_get_records (HunchNavigator *self)
{
  return self->records;
}

HunchPageStack *
hunch_navigator_get_pages (HunchNavigator *self)
{
  return self->pages;
}

static GtkWidget *
get_top (HunchNavigator *self)
{
  return self->pages != NULL ? hunch_page_stack_get_top (self->pages) : NULL;
}

HunchGamePage *
hunch_navigator_get_game_page (HunchNavigator *self)
{
  return HUNCH_IS_GAME_PAGE (get_top (self)) ? HUNCH_GAME_PAGE (get_top (self)) : NULL;
}

HunchSession *
hunch_navigator_get_session (HunchNavigator *self)
{
  return HUNCH_IS_GAME_PAGE (get_top (self)) ? hunch_session_view_get_session (get_top (self))
                                             : NULL;
}

const HunchGameViews *
hunch_navigator_get_views (HunchNavigator *self)
{
  GtkWidget *top = get_top (self);

  if (HUNCH_IS_START_PAGE (top))
    return hunch_start_page_get_views (HUNCH_START_PAGE (top));

  return HUNCH_IS_GAME_PAGE (top) ? hunch_session_view_get_views (top) : NULL;
}

GActionGroup *
hunch_navigator_get_game_actions (HunchNavigator *self)
{
  GtkWidget *top = get_top (self);

  if (HUNCH_IS_START_PAGE (top))
    return hunch_start_page_get_actions (HUNCH_START_PAGE (top));

  return HUNCH_IS_GAME_PAGE (top) ? hunch_game_page_get_actions (HUNCH_GAME_PAGE (top)) : NULL;
}

static void
withdraw_question (HunchNavigator *self)
{
  GtkWindow *question = self->question;

  g_clear_weak_pointer (&self->question);
  if (question != NULL)
    gtk_window_destroy (question);
}

static void
emit_screen_changed (HunchNavigator *self)
{
  g_signal_emit (self, screen_changed_signal, 0);
}

static void
follow_top (HunchNavigator *self)
{
  withdraw_question (self);
  g_signal_group_set_target (self->session_signals, hunch_navigator_get_session (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SESSION]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_GO_BACK]);
  emit_screen_changed (self);
}

GtkWidget *
hunch_navigator_return_to (HunchNavigator *self, GType page_type)
{
  GtkWidget *page = hunch_page_stack_find (self->pages, page_type);

  if (page != NULL)
    hunch_page_stack_return_to (self->pages, page);

  return page;
}

/* A launch straight into a game builds no home page until it is wanted. */
void
hunch_navigator_show_home (HunchNavigator *self)
{
  GtkWidget *home;
  GtkWidget *below;

  if (hunch_navigator_return_to (self, HUNCH_TYPE_HOME_PAGE) != NULL)
    return;

  home = hunch_home_page_new (self->records);
  hunch_page_stack_push (self->pages, home, g_get_application_name ());
  while ((below = hunch_page_stack_get_below (self->pages, home)) != NULL)
    hunch_page_stack_remove (self->pages, below);
}

static void
leave_page (HunchNavigator *self)
{
  g_clear_weak_pointer (&self->released);
  if (get_top (self) != NULL && hunch_page_stack_get_below (self->pages, get_top (self)) != NULL)
    hunch_page_stack_remove (self->pages, get_top (self));
  else
    hunch_navigator_show_home (self);
}

void
hunch_navigator_go_back (HunchNavigator *self)
{
  HunchSession *session = hunch_navigator_get_session (self);

  if (session != NULL && hunch_session_get_mode (session) == HUNCH_MODE_REVIEWING)
    hunch_session_dismiss (session);
  else
    leave_page (self);
}

static void
ask_to_end_game (HunchNavigator *self, void (*proceed) (gpointer self))
{
  const HunchGameViews *views = hunch_navigator_get_views (self);
  HunchQuestion question = {
    .heading = _ ("Start a New Game?"),
    .body = _ ("The game under way will count as lost."),
    .accept_label = _ ("_New Game"),
    .destructive = TRUE,
    .accepted = proceed,
    .css_class = views != NULL ? hunch_game_kind_get_name (views->kind) : NULL,
  };

  withdraw_question (self);
  g_set_weak_pointer (&self->question, hunch_ask (GTK_WIDGET (self), &question));
}

static void
push_start_page (HunchNavigator *self, HunchGameKind kind)
{
  GtkWidget *earlier = hunch_page_stack_find (self->pages, HUNCH_TYPE_START_PAGE);
  GtkWidget *page = hunch_start_page_new (hunch_games_get (kind));

  g_signal_connect_object (page, "begun", G_CALLBACK (hunch_navigator_open_game), self,
                           G_CONNECT_SWAPPED);
  hunch_page_stack_push (self->pages, page, hunch_game_kind_get_title (kind));
  if (earlier != NULL)
    hunch_page_stack_remove (self->pages, earlier);
}

static void
release_game_in_view (gpointer data)
{
  HunchNavigator *self = data;
  HunchSession *session = hunch_navigator_get_session (self);

  g_clear_weak_pointer (&self->question);
  g_set_weak_pointer (&self->released, hunch_session_get_game (session));
  push_start_page (self, hunch_session_get_kind (session));
}

void
hunch_navigator_show_start (HunchNavigator *self, HunchGameKind kind)
{
  HunchSession *session = hunch_navigator_get_session (self);
  HunchGame *game = session != NULL ? hunch_session_get_game (session) : NULL;

  if (game != NULL && hunch_session_get_kind (session) == kind &&
      hunch_game_get_origin (game) == HUNCH_ORIGIN_FREE &&
      hunch_game_get_state (game) == HUNCH_GAME_STATE_PLAYING)
    ask_to_end_game (self, release_game_in_view);
  else
    push_start_page (self, kind);
}

static void
push_session (HunchNavigator *self, HunchSession *session)
{
  HunchGameKind kind = hunch_session_get_kind (session);

  hunch_page_stack_push (self->pages, hunch_game_page_new (hunch_games_get (kind), session),
                         hunch_game_kind_get_title (kind));
}

static void
replace_session (HunchNavigator *self, HunchSession *session)
{
  hunch_game_page_set_session (hunch_navigator_get_game_page (self), session);
  follow_top (self);
}

/* One game is played at a time, and a free game takes the place of its start screen. */
static void
remove_outdated_pages (HunchNavigator *self, HunchOrigin origin)
{
  GtkWidget *page = hunch_page_stack_get_below (self->pages, get_top (self));

  while (page != NULL)
    {
      GtkWidget *below = hunch_page_stack_get_below (self->pages, page);

      if (HUNCH_IS_GAME_PAGE (page) || (HUNCH_IS_START_PAGE (page) && origin == HUNCH_ORIGIN_FREE))
        hunch_page_stack_remove (self->pages, page);
      page = below;
    }
}

static void
play_game (HunchNavigator *self, HunchGame *game)
{
  HunchSession *earlier = hunch_navigator_get_session (self);
  g_autoptr (HunchSession) session = NULL;

  if (earlier != NULL && hunch_session_get_game (earlier) == game)
    return;

  g_clear_weak_pointer (&self->released);
  session = hunch_session_new (self->records, game);
  if (earlier != NULL && hunch_session_get_kind (earlier) == hunch_session_get_kind (session))
    replace_session (self, session);
  else
    push_session (self, session);

  remove_outdated_pages (self, hunch_game_get_origin (game));
}

static void
play_offered_game (gpointer data)
{
  HunchNavigator *self = data;
  g_autoptr (HunchGame) game = g_steal_pointer (&self->offered);

  g_clear_weak_pointer (&self->question);
  play_game (self, game);
}

void
hunch_navigator_open_game (HunchNavigator *self, HunchGame *game)
{
  g_autoptr (HunchGame) displaced = hunch_session_find_displaced_game (self->records, game);

  if (displaced == NULL || displaced == self->released)
    {
      play_game (self, game);
      return;
    }

  g_set_object (&self->offered, game);
  ask_to_end_game (self, play_offered_game);
}

/* Whoever asks for the next game from within one knows that it ends. */
static void
follow_with_game (HunchNavigator *self, HunchGame *game, HunchSession *session)
{
  g_set_weak_pointer (&self->released, hunch_session_get_game (session));
  hunch_navigator_open_game (self, game);
}

static void
start_practice (HunchNavigator *self, HunchPractice *practice, HunchSession *earlier)
{
  g_autoptr (HunchSession) session = hunch_session_new_for_practice (self->records, practice);

  if (hunch_session_get_practice (earlier) != NULL)
    replace_session (self, session);
  else
    push_session (self, session);
}

void
hunch_navigator_review_game (HunchNavigator *self, HunchGame *game)
{
  g_autoptr (HunchSession) session = hunch_session_new_for_review (self->records, game);

  push_session (self, session);
}

static void
hunch_navigator_dispose (GObject *object)
{
  HunchNavigator *self = HUNCH_NAVIGATOR (object);

  withdraw_question (self);
  self->pages = NULL;
  g_clear_object (&self->session_signals);
  g_clear_object (&self->offered);
  g_clear_weak_pointer (&self->released);
  g_clear_object (&self->records);

  G_OBJECT_CLASS (hunch_navigator_parent_class)->dispose (object);
}

static void
hunch_navigator_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  HunchNavigator *self = HUNCH_NAVIGATOR (object);

  switch (prop_id)
    {
    case PROP_PAGES:
      g_value_set_object (value, self->pages);
      break;
    case PROP_SESSION:
      g_value_set_object (value, hunch_navigator_get_session (self));
      break;
    case PROP_CAN_GO_BACK:
      g_value_set_boolean (value, !HUNCH_IS_HOME_PAGE (get_top (self)));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
hunch_navigator_class_init (HunchNavigatorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->dispose = hunch_navigator_dispose;
  object_class->get_property = hunch_navigator_get_property;

  properties[PROP_PAGES] =
      g_param_spec_object ("pages", NULL, NULL, HUNCH_TYPE_PAGE_STACK, readable);
  properties[PROP_SESSION] =
      g_param_spec_object ("session", NULL, NULL, HUNCH_TYPE_SESSION, readable);
  properties[PROP_CAN_GO_BACK] = g_param_spec_boolean ("can-go-back", NULL, NULL, FALSE, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  screen_changed_signal = g_signal_new ("screen-changed", HUNCH_TYPE_NAVIGATOR, G_SIGNAL_RUN_LAST,
                                        0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hunch_navigator_init (HunchNavigator *self)
{
  GSignalGroup *signals = g_signal_group_new (HUNCH_TYPE_SESSION);

  self->pages = g_object_new (HUNCH_TYPE_PAGE_STACK, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->pages));
  g_signal_connect_swapped (self->pages, "notify::top", G_CALLBACK (follow_top), self);

  self->session_signals = signals;
  g_signal_group_connect_swapped (signals, "notify::mode", G_CALLBACK (emit_screen_changed), self);
  g_signal_group_connect_swapped (signals, "followed", G_CALLBACK (follow_with_game), self);
  g_signal_group_connect_swapped (signals, "practice-wanted", G_CALLBACK (start_practice), self);
  g_signal_group_connect_swapped (signals, "closed", G_CALLBACK (leave_page), self);
}
