#include "ui/widgets/hunch-glider.h"

#include "ui/widgets/hunch-transition.h"

#define GLIDE_MS 170

struct _HunchGlider
{
  AdwBin parent_instance;

  /* Where the child set out from, seen from where it is going. */
  graphene_point_t start;
  HunchTransition gliding;
};

G_DEFINE_FINAL_TYPE (HunchGlider, hunch_glider, ADW_TYPE_BIN)

static graphene_point_t
get_offset (HunchGlider *self)
{
  double left = 1 - hunch_transition_get_value (&self->gliding);

  return GRAPHENE_POINT_INIT ((int) (self->start.x * left), (int) (self->start.y * left));
}

void
hunch_glider_glide (HunchGlider *self, int dx, int dy)
{
  graphene_point_t offset = get_offset (self);

  self->start = GRAPHENE_POINT_INIT (offset.x - (float) dx, offset.y - (float) dy);
  hunch_transition_play (&self->gliding, GTK_WIDGET (self), GLIDE_MS);
}

static void
hunch_glider_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  graphene_point_t offset = get_offset (HUNCH_GLIDER (widget));

  gtk_snapshot_translate (snapshot, &offset);
  GTK_WIDGET_CLASS (hunch_glider_parent_class)->snapshot (widget, snapshot);
}

static void
hunch_glider_dispose (GObject *object)
{
  hunch_transition_clear (&HUNCH_GLIDER (object)->gliding);

  G_OBJECT_CLASS (hunch_glider_parent_class)->dispose (object);
}

static void
hunch_glider_class_init (HunchGliderClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = hunch_glider_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = hunch_glider_snapshot;
}

static void
hunch_glider_init (HunchGlider *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}
