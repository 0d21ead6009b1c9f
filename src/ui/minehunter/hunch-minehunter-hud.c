#include "config.h"

#include "ui/minehunter/hunch-minehunter-hud.h"

#include "ui/compat/hunch-drawing.h"
#include "ui/minehunter/hunch-minehunter-board-text.h"
#include "ui/minehunter/pixel/hunch-pixel-label.h"
#include "ui/minehunter/pixel/hunch-sprite-image.h"

#include "ui/widgets/hunch-wrap-box.h"

#include <glib/gi18n.h>

/* A field of up to this many cells a side fits the smallest window, and needs no zoom buttons. */
#define LARGEST_SMALL_SIDE 10

/* Of a digit in the pixel font, with its gap. */
#define DIGIT_WIDTH 14

struct _HunchMinehunterHud
{
  HunchSessionView parent_instance;

  GtkWidget *flag_counter;
  GtkWidget *hint_button;
};

G_DEFINE_FINAL_TYPE (HunchMinehunterHud, hunch_minehunter_hud, HUNCH_TYPE_SESSION_VIEW)

/* Counters have room for their largest value, so that nothing moves as they change. */
static int
measure_digits (guint largest)
{
  return DIGIT_WIDTH * g_snprintf (NULL, 0, "%u", largest);
}

static int
measure_score (HunchMinehunterHud *self, HunchMinehunterGame *game)
{
  const HunchFieldSize *size = &hunch_minehunter_game_get_settings (game)->size;

  return measure_digits (HUNCH_STARTING_SCORE +
                         HUNCH_POINTS_PER_CELL * hunch_field_size_count_cells (size));
}

static int
measure_flags (HunchMinehunterHud *self, HunchMinehunterGame *game)
{
  const HunchFieldSize *size = &hunch_minehunter_game_get_settings (game)->size;

  /* With no limit, the count can go below zero. */
  return hunch_minehunter_game_get_rules (game)->classic_input
             ? DIGIT_WIDTH + measure_digits (hunch_field_size_count_cells (size))
             : measure_digits (size->n_mines);
}

static gboolean
keeps_score (HunchMinehunterHud *self, HunchMinehunterGame *game)
{
  return hunch_minehunter_game_get_rules (game)->keeps_score;
}

static gboolean
needs_zoom (HunchMinehunterHud *self, HunchMinehunterGame *game)
{
  const HunchFieldSize *size = &hunch_minehunter_game_get_settings (game)->size;

  return MAX (size->width, size->height) > LARGEST_SMALL_SIDE;
}

static HunchSprite
choose_portrait (HunchMinehunterHud *self, HunchGameState state)
{
  if (state == HUNCH_GAME_STATE_WON)
    return HUNCH_SPRITE_HUNTER_CHEER_0;

  return state == HUNCH_GAME_STATE_LOST ? HUNCH_SPRITE_HUNTER_SINGED : HUNCH_SPRITE_HUNTER_IDLE;
}

static GStrv
style_flag_counter (HunchMinehunterHud *self, int n_flags, gboolean over)
{
  return g_strsplit (n_flags <= 0 && !over ? "plate spent" : "plate", " ", -1);
}

static char *
describe_hint (HunchMinehunterHud *self, HunchMinehunterGame *game, HunchMineResult check)
{
  if (check != HUNCH_MINE_DONE)
    return hunch_field_describe_refusal (check);
  if (!keeps_score (self, game))
    return g_strdup (_ ("The game will count as Assisted."));

  /* Translators: the tooltip of the Hint button. %d is 10. */
  return g_strdup_printf (ngettext ("Reveal a safe cell for %d point",
                                    "Reveal a safe cell for %d points", HUNCH_HINT_COST),
                          HUNCH_HINT_COST);
}

/* A template cannot bind what a screen reader gets, so these three follow what is shown. */

static void
describe_hint_button (HunchMinehunterHud *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->hint_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_widget_get_tooltip_text (self->hint_button), -1);
}

static void
name_score_label (HunchMinehunterHud *self, GParamSpec *pspec, GtkWidget *label)
{
  HunchGame *game = hunch_session_get_shown_game (hunch_session_view_get_session (self));
  g_autofree char *name = g_strdup_printf (
      _ ("Score: %u"), hunch_minehunter_game_get_score (HUNCH_MINEHUNTER_GAME (game)));

  gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_set_tooltip_text (gtk_widget_get_parent (label), name);
}

static void
name_flags_label (HunchMinehunterHud *self, GParamSpec *pspec, GtkWidget *label)
{
  HunchGame *game = hunch_session_get_shown_game (hunch_session_view_get_session (self));
  g_autofree char *name = hunch_field_describe_flags_left (
      hunch_minehunter_game_get_flags_left (HUNCH_MINEHUNTER_GAME (game)));

  gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* Only a click on the button while it is off gets this far. A finger has no tooltip to ask. */
static void
on_dead_hint_clicked (HunchMinehunterHud *self)
{
  if (!gtk_widget_get_sensitive (self->hint_button))
    gtk_widget_activate_action (GTK_WIDGET (self), "game.try-hint", NULL);
}

static void
hunch_minehunter_hud_class_init (HunchMinehunterHudClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = hunch_widget_snapshot_as_one;
  gtk_widget_class_set_css_name (widget_class, "hud");
  g_type_ensure (HUNCH_TYPE_MINEHUNTER_GAME);

  g_type_ensure (HUNCH_TYPE_PIXEL_LABEL);
  g_type_ensure (HUNCH_TYPE_SPRITE_IMAGE);
  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/minehunter/hunch-minehunter-hud.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterHud, flag_counter);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterHud, hint_button);
  gtk_widget_class_bind_template_callback (widget_class, measure_score);
  gtk_widget_class_bind_template_callback (widget_class, measure_flags);
  gtk_widget_class_bind_template_callback (widget_class, keeps_score);
  gtk_widget_class_bind_template_callback (widget_class, needs_zoom);
  gtk_widget_class_bind_template_callback (widget_class, name_score_label);
  gtk_widget_class_bind_template_callback (widget_class, choose_portrait);
  gtk_widget_class_bind_template_callback (widget_class, style_flag_counter);
  gtk_widget_class_bind_template_callback (widget_class, describe_hint);
  gtk_widget_class_bind_template_callback (widget_class, describe_hint_button);
  gtk_widget_class_bind_template_callback (widget_class, name_flags_label);
  gtk_widget_class_bind_template_callback (widget_class, on_dead_hint_clicked);
}

static void
hunch_minehunter_hud_init (HunchMinehunterHud *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_cursor_from_name (self->flag_counter, "grab");
}

GtkWidget *
hunch_minehunter_hud_get_flag_counter (HunchMinehunterHud *self)
{
  return self->flag_counter;
}
