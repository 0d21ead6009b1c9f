#include "ui/mastermind/hunch-peg.h"

#include "ui/compat/hunch-screen-scale.h"
#include "ui/mastermind/hunch-peg-art.h"
#include "ui/mastermind/hunch-peg-sprites.h"
#include "ui/widgets/hunch-transition.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <math.h>

#define DROP_MS 240
#define LEAVE_MS 160
#define MARK_MS 160
#define RAISE_MS 120
#define CHEER_MS 560
/* The share of a drop that comes before its bounce. */
#define FALL_SHARE 0.5
#define RAISED_LIFT 0.45
#define PREVIEW_ALPHA 0.5

typedef enum
{
  MOTION_DROP,
  MOTION_LEAVE,
  MOTION_MARK,
  MOTION_RAISE,
  MOTION_CHEER,
} Motion;

struct _HunchPeg
{
  GtkWidget parent_instance;

  HunchColor color;
  HunchPegMark mark;
  HunchColor preview_color;
  HunchPegMark preview_mark;
  gboolean raised;
  HunchPegSprites *sprites;

  Motion motion;
  HunchTransition progress;
  HunchColor leaving_color;
};

G_DEFINE_FINAL_TYPE (HunchPeg, hunch_peg, GTK_TYPE_WIDGET)

/* 1 unless that is the motion under way. */
static double
get_progress (HunchPeg *self, Motion motion)
{
  return self->motion == motion ? hunch_transition_get_value (&self->progress) : 1;
}

static double
fall_and_bounce (double progress)
{
  if (progress < FALL_SHARE)
    return 1 - pow (progress / FALL_SHARE, 2);

  return 0.2 * sin (G_PI * (progress - FALL_SHARE) / (1 - FALL_SHARE));
}

static double
get_lift (HunchPeg *self)
{
  double raising = get_progress (self, MOTION_RAISE);

  return fall_and_bounce (get_progress (self, MOTION_DROP)) +
         1.3 * sin (G_PI * get_progress (self, MOTION_CHEER)) +
         RAISED_LIFT * (self->raised ? raising : 1 - raising);
}

static void
draw_mark (cairo_t *cr, HunchPegMark mark)
{
  if (mark == HUNCH_PEG_MARK_HELD)
    hunch_art_draw_hold_mark (cr);
  else if (mark == HUNCH_PEG_MARK_CROSSED_OUT)
    hunch_art_draw_cross_mark (cr);
}

static void
draw_peg (HunchPeg *self, cairo_t *cr, HunchColor color, double lift)
{
  hunch_peg_sprites_draw (self->sprites, cr, HUNCH_PEG_SPRITE_SHADOW);
  hunch_art_enter_lifted_cell (cr, lift);
  hunch_peg_sprites_draw (self->sprites, cr, color);
  cairo_restore (cr);
}

static void
draw_faintly (HunchPeg *self,
              cairo_t *cr,
              HunchColor color,
              HunchPegMark mark,
              double lift,
              double alpha)
{
  cairo_push_group (cr);
  if (color != HUNCH_COLOR_NONE)
    draw_peg (self, cr, color, lift);
  draw_mark (cr, mark);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, alpha);
}

static gboolean
has_preview (HunchPeg *self)
{
  return self->preview_color != HUNCH_COLOR_NONE || self->preview_mark != HUNCH_PEG_MARK_NONE;
}

static gboolean
is_hovered (HunchPeg *self)
{
  return (gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_PRELIGHT) != 0;
}

static void
draw (HunchPeg *self, cairo_t *cr)
{
  double left = get_progress (self, MOTION_LEAVE);
  double cheered = get_progress (self, MOTION_CHEER);

  if (self->color == HUNCH_COLOR_NONE || get_lift (self) > RAISED_LIFT)
    hunch_peg_sprites_draw (self->sprites, cr, HUNCH_PEG_SPRITE_HOLE);
  if (self->color != HUNCH_COLOR_NONE)
    draw_peg (self, cr, self->color, get_lift (self));
  if (left < 1)
    draw_faintly (self, cr, self->leaving_color, HUNCH_PEG_MARK_NONE, left, 1 - left);
  if (cheered > 0 && cheered < 1)
    hunch_art_draw_sparkles (cr, cheered);

  hunch_art_enter_cell (cr, 0, 0, 2.8 - 0.8 * get_progress (self, MOTION_MARK));
  draw_mark (cr, self->mark);
  cairo_restore (cr);

  if (has_preview (self) && is_hovered (self))
    draw_faintly (self, cr, self->preview_color, self->preview_mark, 0, PREVIEW_ALPHA);
}

/* How far the picture reaches past its cell, in cells. No more is repainted than that. */
static float
get_overhang (HunchPeg *self)
{
  if (get_progress (self, MOTION_CHEER) < 1)
    return 0.38F;

  return self->raised || hunch_transition_get_value (&self->progress) < 1 ? 0.2F : 0;
}

static void
hunch_peg_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HunchPeg *self = HUNCH_PEG (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int side = MIN (width, height);
  double scale = hunch_widget_get_magnification (widget) * hunch_widget_get_screen_scale (widget);
  HunchPegSprites *sprites = hunch_peg_sprites_acquire (MAX (1, (int) round (side * scale)));
  float overhang = ceilf (get_overhang (self) * (float) side);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot,
      &GRAPHENE_RECT_INIT (-overhang, -overhang, width + 2 * overhang, height + overhang));

  g_clear_pointer (&self->sprites, hunch_peg_sprites_release);
  self->sprites = sprites;
  hunch_art_enter_cell (cr, floor ((width - side) / 2.0) + side / 2.0,
                        floor ((height - side) / 2.0) + side / 2.0, side);
  draw (self, cr);
  cairo_restore (cr);
  cairo_destroy (cr);
}

static void
hunch_peg_state_flags_changed (GtkWidget *widget, GtkStateFlags old_flags)
{
  if (has_preview (HUNCH_PEG (widget)))
    gtk_widget_queue_draw (widget);

  GTK_WIDGET_CLASS (hunch_peg_parent_class)->state_flags_changed (widget, old_flags);
}

static void
hunch_peg_dispose (GObject *object)
{
  hunch_transition_clear (&HUNCH_PEG (object)->progress);
  g_clear_pointer (&HUNCH_PEG (object)->sprites, hunch_peg_sprites_release);

  G_OBJECT_CLASS (hunch_peg_parent_class)->dispose (object);
}

static void
hunch_peg_class_init (HunchPegClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_peg_dispose;
  widget_class->snapshot = hunch_peg_snapshot;
  widget_class->state_flags_changed = hunch_peg_state_flags_changed;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
hunch_peg_init (HunchPeg *self)
{
  self->color = HUNCH_COLOR_NONE;
  self->preview_color = HUNCH_COLOR_NONE;
}

GtkWidget *
hunch_peg_new (HunchColor color, int size)
{
  HunchPeg *self =
      g_object_new (HUNCH_TYPE_PEG, "width-request", size, "height-request", size, NULL);

  self->color = color;
  return GTK_WIDGET (self);
}

HunchColor
hunch_peg_get_color (HunchPeg *self)
{
  return self->color;
}

static void
move (HunchPeg *self, Motion motion, guint delay_ms, guint duration_ms)
{
  self->motion = motion;
  hunch_transition_play_evenly (&self->progress, GTK_WIDGET (self), delay_ms, duration_ms);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
hunch_peg_show (HunchPeg *self, HunchColor color, HunchPegMark mark)
{
  if (color != self->color && color == HUNCH_COLOR_NONE)
    {
      self->leaving_color = self->color;
      move (self, MOTION_LEAVE, 0, LEAVE_MS);
    }
  else if (color != self->color)
    move (self, MOTION_DROP, 0, DROP_MS);
  else if (mark != self->mark)
    move (self, MOTION_MARK, 0, MARK_MS);

  self->color = color;
  self->mark = mark;
}

void
hunch_peg_set_preview (HunchPeg *self, HunchColor color, HunchPegMark mark)
{
  if ((color != self->preview_color || mark != self->preview_mark) && is_hovered (self))
    gtk_widget_queue_draw (GTK_WIDGET (self));

  self->preview_color = color;
  self->preview_mark = mark;
}

void
hunch_peg_set_raised (HunchPeg *self, gboolean raised)
{
  if (raised != self->raised)
    move (self, MOTION_RAISE, 0, RAISE_MS);

  self->raised = raised;
}

void
hunch_peg_cheer (HunchPeg *self, guint delay_ms)
{
  move (self, MOTION_CHEER, delay_ms, CHEER_MS);
}
