#include "play/hunch-field-maker.h"

#include "core/hunch-job.h"
#include "minehunter/solver/hunch-generator.h"

struct _HunchFieldMaker
{
  GObject parent_instance;

  HunchMinehunterGame *game;
  HunchJob *job;
};

G_DEFINE_FINAL_TYPE (HunchFieldMaker, hunch_field_maker, G_TYPE_OBJECT)

static gpointer
make_field (HunchJob *job, gconstpointer input, GError **error)
{
  HunchFieldOrder order = *(const HunchFieldOrder *) input;

  return hunch_generate_no_guess (&order.size, order.first_cell, &order.random,
                                  hunch_job_get_cancellable (job), error);
}

static void
supply_field (gpointer self, gpointer result)
{
  g_autoptr (HunchField) field = result;

  hunch_minehunter_game_supply_field (HUNCH_FIELD_MAKER (self)->game, field, NULL);
}

static void
report_failure (gpointer self, const GError *error)
{
  if (error != NULL)
    hunch_minehunter_game_supply_field (HUNCH_FIELD_MAKER (self)->game, NULL, error);
}

static void
follow_game (HunchFieldMaker *self)
{
  static const HunchJobType making = { make_field, supply_field, g_free,
                                       (GDestroyNotify) hunch_field_unref };
  HunchFieldOrder order;

  g_clear_pointer (&self->job, hunch_job_abandon);
  if (!hunch_minehunter_game_get_preparing (self->game))
    return;

  order = hunch_minehunter_game_order_field (self->game);
  self->job = hunch_job_start (&making, g_memdup2 (&order, sizeof order), report_failure, self);
}

static void
hunch_field_maker_dispose (GObject *object)
{
  HunchFieldMaker *self = HUNCH_FIELD_MAKER (object);

  g_clear_pointer (&self->job, hunch_job_abandon);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (hunch_field_maker_parent_class)->dispose (object);
}

static void
hunch_field_maker_class_init (HunchFieldMakerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = hunch_field_maker_dispose;
}

static void
hunch_field_maker_init (HunchFieldMaker *self)
{
}

HunchFieldMaker *
hunch_field_maker_new (HunchMinehunterGame *game)
{
  HunchFieldMaker *self = g_object_new (HUNCH_TYPE_FIELD_MAKER, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "notify::preparing", G_CALLBACK (follow_game), self,
                           G_CONNECT_SWAPPED);
  follow_game (self);
  return self;
}
