#include "play/hunch-guide.h"

#define BIT(tip) (1U << (tip))
#define MASTERMIND_TIPS (BIT (HUNCH_TIP_WALK) - 1)
#define ALL_TIPS (2 * BIT (HUNCH_TIP_OPEN) - 1)

typedef struct
{
  HunchTip tip;
  guint place;
} Pointer;

struct _HunchGuide
{
  GObject parent_instance;

  HunchRecords *records;
  HunchGame *game;
  /* A bit for each tip that is not needed any more. */
  guint learnt;
  Pointer pointer;
  /* The cell whose number the hunter saw last, and whether any so far told of a mine. */
  guint last_number_cell;
  gboolean has_seen_mines;
};

static const HunchFormat format = { "tips", 1 };
static GParamSpec *active_property;
static guint changed_signal;

G_DEFINE_FINAL_TYPE (HunchGuide, hunch_guide, G_TYPE_OBJECT)

static guint
read_learnt (HunchRecords *records)
{
  g_autofree char *text = hunch_records_read_document (records, &format);
  HunchScanner scanner;
  guint learnt;

  if (text == NULL)
    return 0;

  scanner = hunch_scanner_for_text (text, strlen (text));
  return hunch_scanner_take (&scanner, "learnt") && hunch_scanner_take_uint (&scanner, &learnt)
             ? learnt
             : 0;
}

static void
learn (HunchGuide *self, guint tips)
{
  g_autofree char *text = NULL;

  if ((tips & ~self->learnt) == 0)
    return;

  /* The other game's guide may have written since. */
  self->learnt |= tips | read_learnt (self->records);
  text = g_strdup_printf ("learnt %u", self->learnt);
  hunch_records_write_document (self->records, &format, text);
}

static gboolean
needs (HunchGuide *self, HunchTip tip)
{
  return (self->learnt & BIT (tip)) == 0;
}

static guint
get_tips_of_game (HunchGuide *self)
{
  return HUNCH_IS_MASTERMIND_GAME (self->game) ? MASTERMIND_TIPS : ALL_TIPS & ~MASTERMIND_TIPS;
}

static Pointer
point_at_pegs (HunchGuide *self, HunchMastermindGame *game)
{
  const HunchCode *row = &hunch_mastermind_game_get_draft (game)->row;
  guint n_pegs = hunch_mastermind_game_get_settings (game)->rules.n_pegs;
  guint n_turns;
  const HunchTurn *turns = hunch_mastermind_game_get_turns (game, &n_turns);
  guint hole = 0;

  if (n_turns > 0 && !needs (self, HUNCH_TIP_SUBMIT))
    {
      HunchPins pins = turns[n_turns - 1].pins;

      return (Pointer){ pins.black + pins.white == 0 ? HUNCH_TIP_NO_PINS : HUNCH_TIP_PINS,
                        n_turns - 1 };
    }

  while (hole < n_pegs && row->pegs[hole] != HUNCH_COLOR_NONE)
    hole++;
  if (hole == n_pegs)
    return (Pointer){ HUNCH_TIP_SUBMIT, n_turns };

  return (Pointer){ needs (self, HUNCH_TIP_PLACE_PEG) ? HUNCH_TIP_PLACE_PEG : HUNCH_TIP_FILL_ROW,
                    hole };
}

static void
learn_from_pegs (HunchGuide *self, const HunchPegMove *move)
{
  gboolean places = move->kind == HUNCH_PEG_MOVE_PLACE || move->kind == HUNCH_PEG_MOVE_FILL;
  HunchTip tip = self->pointer.tip;

  if (places)
    learn (self, BIT (HUNCH_TIP_PLACE_PEG));
  if (move->kind == HUNCH_PEG_MOVE_TURN)
    learn (self, BIT (HUNCH_TIP_PLACE_PEG) | BIT (HUNCH_TIP_FILL_ROW) | BIT (HUNCH_TIP_SUBMIT));
  /* The pins have been read once the next guess is begun. */
  if ((places || move->kind == HUNCH_PEG_MOVE_TURN) &&
      (tip == HUNCH_TIP_NO_PINS || tip == HUNCH_TIP_PINS))
    learn (self, BIT (tip));
}

static Pointer
point_at_field (HunchGuide *self, HunchMinehunterGame *game)
{
  guint hunter = hunch_minehunter_game_get_hunter (game);
  HunchCellView cell = hunch_minehunter_game_get_cell (game, hunter);
  gboolean on_number = cell.number != HUNCH_NUMBER_HIDDEN;

  if (hunch_minehunter_game_get_rules (game)->numbers_stay)
    return (Pointer){ hunch_minehunter_game_get_n_revealed (game) == 0 ? HUNCH_TIP_OPEN
                                                                       : HUNCH_TIP_NONE,
                      hunter };

  if (on_number)
    {
      self->last_number_cell = hunter;
      self->has_seen_mines |= cell.number > 0;
      return (Pointer){ HUNCH_TIP_NUMBER, hunter };
    }

  if (needs (self, HUNCH_TIP_WALK))
    return (Pointer){ HUNCH_TIP_WALK, hunter };
  if (needs (self, HUNCH_TIP_NUMBER_GONE) && self->last_number_cell != HUNCH_NO_CELL)
    return (Pointer){ HUNCH_TIP_NUMBER_GONE, self->last_number_cell };
  if (cell.state != HUNCH_CELL_COVERED)
    return (Pointer){ HUNCH_TIP_NONE };
  if (needs (self, HUNCH_TIP_DIG))
    return (Pointer){ HUNCH_TIP_DIG, hunter };

  return (Pointer){ self->has_seen_mines ? HUNCH_TIP_FLAG : HUNCH_TIP_NONE, hunter };
}

static void
learn_from_field (HunchGuide *self, const HunchMineMove *move)
{
  HunchMinehunterGame *game = HUNCH_MINEHUNTER_GAME (self->game);
  gboolean walks = move->kind == HUNCH_MINE_MOVE_WALK;
  gboolean shows_number =
      hunch_minehunter_game_get_cell (game, move->cell).number != HUNCH_NUMBER_HIDDEN;

  if (hunch_minehunter_game_get_rules (game)->numbers_stay)
    return;

  if (walks)
    learn (self, BIT (HUNCH_TIP_WALK));
  else if (move->kind == HUNCH_MINE_MOVE_REVEAL)
    learn (self, BIT (HUNCH_TIP_DIG));
  else if (move->kind == HUNCH_MINE_MOVE_FLAG)
    learn (self, BIT (HUNCH_TIP_FLAG));

  if (self->pointer.tip == HUNCH_TIP_NUMBER && walks)
    learn (self, BIT (HUNCH_TIP_NUMBER));
  else if (self->pointer.tip == HUNCH_TIP_NUMBER_GONE && (shows_number || !walks))
    learn (self, BIT (HUNCH_TIP_NUMBER_GONE));
}

static void
on_played (HunchGuide *self, gconstpointer move)
{
  if (HUNCH_IS_MASTERMIND_GAME (self->game))
    learn_from_pegs (self, move);
  else
    learn_from_field (self, move);
}

static void
update (HunchGuide *self)
{
  Pointer old = self->pointer;

  if (hunch_game_is_over (self->game))
    learn (self, get_tips_of_game (self));

  if (HUNCH_IS_MASTERMIND_GAME (self->game))
    self->pointer = point_at_pegs (self, HUNCH_MASTERMIND_GAME (self->game));
  else
    self->pointer = point_at_field (self, HUNCH_MINEHUNTER_GAME (self->game));
  if (self->pointer.tip == HUNCH_TIP_NONE || !needs (self, self->pointer.tip))
    self->pointer = (Pointer){ HUNCH_TIP_NONE };

  if ((self->pointer.tip == HUNCH_TIP_NONE) != (old.tip == HUNCH_TIP_NONE))
    g_object_notify_by_pspec (G_OBJECT (self), active_property);
  if (self->pointer.tip != old.tip || self->pointer.place != old.place)
    g_signal_emit (self, changed_signal, 0);
}

static void
hunch_guide_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, HUNCH_GUIDE (object)->pointer.tip != HUNCH_TIP_NONE);
}

static void
hunch_guide_finalize (GObject *object)
{
  g_object_unref (HUNCH_GUIDE (object)->records);
  g_object_unref (HUNCH_GUIDE (object)->game);

  G_OBJECT_CLASS (hunch_guide_parent_class)->finalize (object);
}

static void
hunch_guide_class_init (HunchGuideClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = hunch_guide_finalize;
  object_class->get_property = hunch_guide_get_property;
  active_property =
      g_param_spec_boolean ("active", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, active_property);
  changed_signal = g_signal_new ("changed", HUNCH_TYPE_GUIDE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
hunch_guide_init (HunchGuide *self)
{
  self->last_number_cell = HUNCH_NO_CELL;
}

/* Levels teach in their own way, and the tips say nothing of hiding a code. */
static gboolean
is_plain_game (HunchGame *game, const HunchSetup *setup)
{
  HunchOrigin origin = hunch_game_get_origin (game);

  return (origin == HUNCH_ORIGIN_FREE || origin == HUNCH_ORIGIN_PUZZLE ||
          origin == HUNCH_ORIGIN_DAILY) &&
         !hunch_game_is_over (game) &&
         !(setup->kind == HUNCH_GAME_KIND_MASTERMIND && setup->mastermind.player_hides);
}

HunchGuide *
hunch_guide_new (HunchRecords *records, HunchGame *game)
{
  HunchGuide *self = g_object_new (HUNCH_TYPE_GUIDE, NULL);
  HunchSetup setup = hunch_setup_for_game (game);

  self->records = g_object_ref (records);
  self->game = g_object_ref (game);
  self->learnt = is_plain_game (game, &setup) ? read_learnt (records) : ALL_TIPS;
  if ((get_tips_of_game (self) & ~self->learnt) == 0)
    return self;

  /* Whoever has won such a game played before there were tips. */
  if (hunch_records_get_bests (records, &setup).has_any)
    learn (self, get_tips_of_game (self));

  g_signal_connect_object (game, "played", G_CALLBACK (on_played), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}

HunchTip
hunch_guide_get_tip (HunchGuide *self)
{
  return self->pointer.tip;
}

guint
hunch_guide_get_place (HunchGuide *self)
{
  return self->pointer.place;
}

void
hunch_guide_dismiss (HunchGuide *self)
{
  learn (self, ALL_TIPS);
  update (self);
}
