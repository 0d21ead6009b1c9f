#include "play/hunch-field-editor.h"

#include "core/hunch-job.h"
#include "minehunter/solver/hunch-logic-reach.h"

#define FIRST_SIDE 9
#define MOST_UNDO_STEPS 200

typedef struct
{
  HunchField *field;
  guint start;
} Layout;

struct _HunchFieldEditor
{
  GObject parent_instance;

  /* The present layout is the last, and the others are there to go back to. */
  GPtrArray *layouts;
  gboolean sweep;

  HunchJob *job;
  /* Of an earlier layout while the job runs, and NULL if none of this size has been checked. */
  HunchLogicReach *reach;
  HunchMinehunterGame *exhibit;
};

enum
{
  PROP_WIDTH = 1,
  PROP_HEIGHT,
  PROP_SWEEP,
  PROP_EXHIBIT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (HunchFieldEditor, hunch_field_editor, G_TYPE_OBJECT)

static Layout *
layout_new (HunchField *field, guint start)
{
  return g_memdup2 (&(Layout){ hunch_field_ref (field), start }, sizeof (Layout));
}

static void
layout_free (gpointer layout)
{
  hunch_field_unref (((Layout *) layout)->field);
  g_free (layout);
}

static const Layout *
get_layout (HunchFieldEditor *self)
{
  return g_ptr_array_index (self->layouts, self->layouts->len - 1);
}

static const HunchFieldSize *
get_size (HunchFieldEditor *self)
{
  return hunch_field_get_size (get_layout (self)->field);
}

static guint
get_cursor (HunchFieldEditor *self)
{
  return hunch_minehunter_game_get_hunter (self->exhibit);
}

static void
exhibit (HunchFieldEditor *self, guint cursor)
{
  g_clear_object (&self->exhibit);
  self->exhibit = hunch_minehunter_game_new_exhibit (
      get_layout (self)->field, self->reach != NULL ? self->reach->position : NULL,
      get_layout (self)->start);
  hunch_minehunter_game_restore_hunter (self->exhibit, cursor, 0);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_EXHIBIT]);
}

static gpointer
find_reach (HunchJob *job, gconstpointer input, GError **error)
{
  const Layout *layout = input;

  return hunch_logic_reach_new (layout->field, layout->start, hunch_job_get_cancellable (job),
                                error);
}

static void
take_reach (gpointer owner, gpointer reach)
{
  HunchFieldEditor *self = owner;

  g_clear_pointer (&self->job, hunch_job_abandon);
  g_clear_pointer (&self->reach, hunch_logic_reach_free);
  self->reach = reach;
  exhibit (self, get_cursor (self));
}

static void
show_layout (HunchFieldEditor *self, guint cursor)
{
  static const HunchJobType checking = { find_reach, take_reach, layout_free,
                                         (GDestroyNotify) hunch_logic_reach_free };
  const HunchFieldSize *size = get_size (self);

  if (self->reach != NULL &&
      (size->n_mines == 0 || self->reach->position->size.width != size->width ||
       self->reach->position->size.height != size->height))
    g_clear_pointer (&self->reach, hunch_logic_reach_free);

  g_clear_pointer (&self->job, hunch_job_abandon);
  if (size->n_mines > 0)
    self->job = hunch_job_start (
        &checking, layout_new (get_layout (self)->field, get_layout (self)->start), NULL, self);

  exhibit (self, MIN (cursor, hunch_field_size_count_cells (size) - 1));
}

/* The mines that lie within a field of another size. */
static guint8 *
copy_mines (HunchFieldEditor *self, guint width, guint height)
{
  guint8 *mines = g_malloc0_n (width, height);

  for (guint y = 0; y < MIN (height, get_size (self)->height); y++)
    for (guint x = 0; x < MIN (width, get_size (self)->width); x++)
      mines[y * width + x] =
          hunch_field_has_mine (get_layout (self)->field, y * get_size (self)->width + x);

  return mines;
}

static void
add_layout (HunchFieldEditor *self, guint width, guint height, const guint8 *mines, guint start)
{
  g_autoptr (HunchField) field = hunch_field_new (width, height, mines);

  if (self->layouts->len > MOST_UNDO_STEPS)
    g_ptr_array_remove_index (self->layouts, 0);
  g_ptr_array_add (self->layouts, layout_new (field, start));
}

static guint
carry_over (HunchFieldEditor *self, guint cell, guint width, guint height)
{
  return MIN (cell / get_size (self)->width, height - 1) * width +
         MIN (cell % get_size (self)->width, width - 1);
}

static void
resize (HunchFieldEditor *self, guint width, guint height)
{
  guint start = carry_over (self, get_layout (self)->start, width, height);
  guint cursor = carry_over (self, get_cursor (self), width, height);
  g_autofree guint8 *mines = NULL;

  if (width == get_size (self)->width && height == get_size (self)->height)
    return;

  mines = copy_mines (self, width, height);
  mines[start] = FALSE;
  add_layout (self, width, height, mines, start);
  show_layout (self, cursor);
}

static void
hunch_field_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HunchFieldEditor *self = HUNCH_FIELD_EDITOR (object);

  switch (id)
    {
    case PROP_WIDTH:
      g_value_set_uint (value, get_size (self)->width);
      break;
    case PROP_HEIGHT:
      g_value_set_uint (value, get_size (self)->height);
      break;
    case PROP_SWEEP:
      g_value_set_boolean (value, self->sweep);
      break;
    case PROP_EXHIBIT:
      g_value_set_object (value, self->exhibit);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
hunch_field_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HunchFieldEditor *self = HUNCH_FIELD_EDITOR (object);

  switch (id)
    {
    case PROP_WIDTH:
      resize (self, g_value_get_uint (value), get_size (self)->height);
      break;
    case PROP_HEIGHT:
      resize (self, get_size (self)->width, g_value_get_uint (value));
      break;
    case PROP_SWEEP:
      self->sweep = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
hunch_field_editor_finalize (GObject *object)
{
  HunchFieldEditor *self = HUNCH_FIELD_EDITOR (object);

  g_clear_pointer (&self->job, hunch_job_abandon);
  g_clear_pointer (&self->reach, hunch_logic_reach_free);
  g_clear_object (&self->exhibit);
  g_ptr_array_unref (self->layouts);

  G_OBJECT_CLASS (hunch_field_editor_parent_class)->finalize (object);
}

static void
hunch_field_editor_class_init (HunchFieldEditorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = hunch_field_editor_get_property;
  object_class->set_property = hunch_field_editor_set_property;
  object_class->finalize = hunch_field_editor_finalize;

  properties[PROP_WIDTH] =
      g_param_spec_uint ("width", NULL, NULL, HUNCH_MIN_SIDE, HUNCH_MAX_SIDE, FIRST_SIDE, flags);
  properties[PROP_HEIGHT] =
      g_param_spec_uint ("height", NULL, NULL, HUNCH_MIN_SIDE, HUNCH_MAX_SIDE, FIRST_SIDE, flags);
  properties[PROP_SWEEP] = g_param_spec_boolean ("sweep", NULL, NULL, FALSE, flags);
  properties[PROP_EXHIBIT] = g_param_spec_object ("exhibit", NULL, NULL, HUNCH_TYPE_MINEHUNTER_GAME,
                                                  G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
hunch_field_editor_init (HunchFieldEditor *self)
{
  self->layouts = g_ptr_array_new_with_free_func (layout_free);
}

HunchFieldEditor *
hunch_field_editor_new (HunchMinehunterGame *puzzle)
{
  HunchFieldEditor *self = g_object_new (HUNCH_TYPE_FIELD_EDITOR, NULL);

  if (puzzle == NULL)
    add_layout (self, FIRST_SIDE, FIRST_SIDE, (guint8[FIRST_SIDE * FIRST_SIDE]){ 0 }, 0);
  else
    {
      self->sweep = hunch_minehunter_game_get_settings (puzzle)->style == HUNCH_STYLE_SWEEP;
      g_ptr_array_add (self->layouts, layout_new (hunch_minehunter_game_get_field (puzzle),
                                                  hunch_minehunter_game_get_first_cell (puzzle)));
    }

  show_layout (self, get_layout (self)->start);
  return self;
}

HunchMinehunterGame *
hunch_field_editor_get_exhibit (HunchFieldEditor *self)
{
  return self->exhibit;
}

HunchFieldVerdict
hunch_field_editor_get_verdict (HunchFieldEditor *self)
{
  if (get_size (self)->n_mines == 0)
    return HUNCH_FIELD_HAS_NO_MINES;
  if (self->job != NULL)
    return HUNCH_FIELD_BEING_CHECKED;
  if (self->reach->n_unreached == 0)
    return HUNCH_FIELD_SOLVABLE;

  return self->reach->exact ? HUNCH_FIELD_NEEDS_A_GUESS : HUNCH_FIELD_UNDECIDED;
}

void
hunch_field_editor_move_cursor (HunchFieldEditor *self, int dx, int dy)
{
  int width = (int) get_size (self)->width;
  int x = CLAMP ((int) get_cursor (self) % width + dx, 0, width - 1);
  int y = CLAMP ((int) get_cursor (self) / width + dy, 0, (int) get_size (self)->height - 1);

  hunch_minehunter_game_restore_hunter (self->exhibit, y * width + x, 0);
}

static guint
find_nearest_safe_cell (const HunchFieldSize *size, const guint8 *mines, guint from)
{
  guint nearest = HUNCH_NO_CELL;

  for (guint cell = 0; cell < hunch_field_size_count_cells (size); cell++)
    if (!mines[cell] &&
        (nearest == HUNCH_NO_CELL || hunch_field_size_measure_distance (size, from, cell) <
                                         hunch_field_size_measure_distance (size, from, nearest)))
      nearest = cell;

  return nearest;
}

static void
change_cell (HunchFieldEditor *self, guint cell, gboolean has_mine, guint start)
{
  HunchFieldSize size = *get_size (self);
  g_autofree guint8 *mines = copy_mines (self, size.width, size.height);

  g_return_if_fail (cell < hunch_field_size_count_cells (&size));

  if (mines[cell] == has_mine && start == get_layout (self)->start)
    return;

  mines[cell] = has_mine;
  start = find_nearest_safe_cell (&size, mines, start);
  if (start == HUNCH_NO_CELL)
    return;

  add_layout (self, size.width, size.height, mines, start);
  show_layout (self, cell);
}

void
hunch_field_editor_set_mine (HunchFieldEditor *self, guint cell, gboolean has_mine)
{
  change_cell (self, cell, has_mine, get_layout (self)->start);
}

guint
hunch_field_editor_get_start (HunchFieldEditor *self)
{
  return get_layout (self)->start;
}

void
hunch_field_editor_set_start (HunchFieldEditor *self, guint cell)
{
  change_cell (self, cell, FALSE, cell);
}

void
hunch_field_editor_clear (HunchFieldEditor *self)
{
  HunchFieldSize size = *get_size (self);
  g_autofree guint8 *mines = g_malloc0 (hunch_field_size_count_cells (&size));

  add_layout (self, size.width, size.height, mines, get_layout (self)->start);
  show_layout (self, get_cursor (self));
}

gboolean
hunch_field_editor_can_undo (HunchFieldEditor *self)
{
  return self->layouts->len > 1;
}

void
hunch_field_editor_undo (HunchFieldEditor *self)
{
  g_return_if_fail (hunch_field_editor_can_undo (self));

  g_ptr_array_remove_index (self->layouts, self->layouts->len - 1);
  show_layout (self, get_cursor (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_WIDTH]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HEIGHT]);
}

HunchMinehunterGame *
hunch_field_editor_new_puzzle (HunchFieldEditor *self)
{
  HunchMinehunterSettings settings = {
    .size = *get_size (self),
    .style = self->sweep ? HUNCH_STYLE_SWEEP : HUNCH_STYLE_HUNT,
    .no_guess = hunch_field_editor_get_verdict (self) == HUNCH_FIELD_SOLVABLE,
  };

  if (settings.size.n_mines == 0)
    return NULL;

  return hunch_minehunter_game_new_puzzle (&settings, get_layout (self)->field,
                                           get_layout (self)->start);
}
