#include "config.h"

#include "ui/minehunter/hunch-field-editor-page.h"

#include <glib/gi18n.h>

#include "play/hunch-field-editor.h"
#include "records/formats/hunch-puzzle-code.h"
#include "ui/compat/hunch-direction.h"
#include "ui/feedback/hunch-speech.h"
#include "ui/minehunter/hunch-field-view.h"
#include "ui/minehunter/pixel/hunch-backdrop.h"
#include "ui/minehunter/pixel/hunch-sprite-image.h"
#include "ui/play/hunch-play-area.h"
#include "ui/widgets/hunch-actions.h"
#include "ui/widgets/hunch-wrap-box.h"

/* Its body is a puzzle code. */
static const HunchFormat draft_format = { "field-draft", 1 };

struct _HunchFieldEditorPage
{
  AdwBin parent_instance;

  HunchRecords *records;
  HunchFieldEditor *editor;
  GSimpleActionGroup *actions;

  HunchPlayArea *play_area;
  GtkScrolledWindow *scroller;
  HunchFieldView *view;
  GtkToggleButton *start_button;
  GtkLabel *status;
  HunchSpriteImage *verdict_picture;
  GtkLabel *verdict;
  GtkLabel *detail;
  GtkAdjustment *width;
  GtkAdjustment *height;
  GtkToggleButton *sweep_button;
};

static guint play_requested_signal;

G_DEFINE_FINAL_TYPE (HunchFieldEditorPage, hunch_field_editor_page, ADW_TYPE_BIN)

static HunchMinehunterGame *
get_exhibit (HunchFieldEditorPage *self)
{
  return hunch_field_editor_get_exhibit (self->editor);
}

/* NULL for a field with no mines. */
static char *
make_code (HunchFieldEditorPage *self)
{
  g_autoptr (HunchMinehunterGame) puzzle = hunch_field_editor_new_puzzle (self->editor);

  return puzzle != NULL ? hunch_puzzle_code_for_game (HUNCH_GAME (puzzle), NULL) : NULL;
}

static void
save_draft (HunchFieldEditorPage *self)
{
  g_autofree char *code = make_code (self);
  g_autofree char *body = code != NULL ? g_strconcat (code, "\n", NULL) : NULL;

  hunch_records_write_document (self->records, &draft_format, body);
}

static char *
describe_detail (HunchFieldEditorPage *self, HunchFieldVerdict verdict)
{
  guint n_mines = hunch_minehunter_game_get_settings (get_exhibit (self))->size.n_mines;
  guint n_left = hunch_minehunter_game_get_safe_left (get_exhibit (self));

  if (verdict == HUNCH_FIELD_HAS_NO_MINES)
    return g_strdup (_ ("The player starts on the cell with the star."));
  if (verdict == HUNCH_FIELD_SOLVABLE)
    return g_strdup_printf (ngettext ("%u mine", "%u mines", n_mines), n_mines);

  /* Translators: in the field editor, where the cells that logic reaches are dug. */
  return g_strdup_printf (ngettext ("Logic leaves %u safe cell under the grass.",
                                    "Logic leaves %u safe cells under the grass.", n_left),
                          n_left);
}

/* The last verdict stays up for the moment that the next one takes. */
static void
show_verdict (HunchFieldEditorPage *self, HunchFieldVerdict verdict)
{
  static const struct
  {
    HunchSprite picture;
    const char *text;
  } verdicts[] = {
    [HUNCH_FIELD_HAS_NO_MINES] = { HUNCH_SPRITE_MINE, N_ ("Click cells to lay mines") },
    [HUNCH_FIELD_SOLVABLE] = { HUNCH_SPRITE_HUNTER_CHEER_0, N_ ("Logic alone solves this field") },
    [HUNCH_FIELD_NEEDS_A_GUESS] = { HUNCH_SPRITE_HUNTER_SINGED, N_ ("This field needs a guess") },
    [HUNCH_FIELD_UNDECIDED] = { HUNCH_SPRITE_QUESTION, N_ ("This field may need a guess") },
  };
  g_autofree char *detail = describe_detail (self, verdict);
  g_autofree char *spoken = g_strjoin ("\n", _ (verdicts[verdict].text), detail, NULL);

  hunch_sprite_image_set_sprite (self->verdict_picture, verdicts[verdict].picture);
  gtk_label_set_text (self->verdict, _ (verdicts[verdict].text));
  gtk_label_set_text (self->detail, detail);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    hunch_speak (GTK_WIDGET (self), spoken);
}

static void
mark_start (HunchFieldEditorPage *self, const HunchFieldSize *size)
{
  HunchFieldNotes *notes = hunch_field_notes_new (size);

  notes->cells[hunch_field_editor_get_start (self->editor)].emphasis = HUNCH_EMPHASIS_START;
  hunch_field_view_set_notes (self->view, notes);
}

static void
show_exhibit (HunchFieldEditorPage *self)
{
  HunchFieldVerdict verdict = hunch_field_editor_get_verdict (self->editor);
  const HunchFieldSize *size = &hunch_minehunter_game_get_settings (get_exhibit (self))->size;
  const HunchActionCondition conditions[] = {
    { "clear", size->n_mines > 0 },
    { "copy-code", size->n_mines > 0 },
    { "try", size->n_mines > 0 },
    { "undo", hunch_field_editor_can_undo (self->editor) },
  };

  hunch_field_view_set_game (self->view, get_exhibit (self), FALSE);
  mark_start (self, size);
  hunch_actions_enable (G_ACTION_MAP (self->actions), conditions, G_N_ELEMENTS (conditions));
  gtk_widget_set_visible (GTK_WIDGET (self->status), FALSE);
  if (verdict != HUNCH_FIELD_BEING_CHECKED)
    show_verdict (self, verdict);
}

static gboolean
take_cell (HunchFieldEditorPage *self, GVariant *parameter, guint *cell)
{
  *cell = g_variant_get_uint32 (parameter);
  return *cell < hunch_field_size_count_cells (
                     &hunch_minehunter_game_get_settings (get_exhibit (self))->size);
}

static void
set_start (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  guint cell;

  if (take_cell (self, parameter, &cell))
    hunch_field_editor_set_start (HUNCH_FIELD_EDITOR_PAGE (self)->editor, cell);
}

static void
click (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HunchFieldEditorPage *self = data;
  guint cell;

  if (gtk_toggle_button_get_active (self->start_button))
    set_start (action, parameter, self);
  else if (take_cell (self, parameter, &cell))
    hunch_field_editor_set_mine (self->editor, cell,
                                 hunch_minehunter_game_get_cell (get_exhibit (self), cell).state !=
                                     HUNCH_CELL_MINE);
}

static void
walk (GSimpleAction *action, GVariant *direction, gpointer self)
{
  int dx, dy;

  g_variant_get (direction, "(ii)", &dx, &dy);
  hunch_field_editor_move_cursor (HUNCH_FIELD_EDITOR_PAGE (self)->editor, CLAMP (dx, -1, 1),
                                  CLAMP (dy, -1, 1));
}

static void
clear (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hunch_field_editor_clear (HUNCH_FIELD_EDITOR_PAGE (self)->editor);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hunch_field_editor_undo (HUNCH_FIELD_EDITOR_PAGE (self)->editor);
}

/* Its maker knows the field, so it can never be a ranked game here. */
static HunchGame *
new_known_puzzle (HunchFieldEditorPage *self)
{
  HunchGame *puzzle = HUNCH_GAME (hunch_field_editor_new_puzzle (self->editor));

  hunch_records_note_code_copied (self->records, puzzle);
  hunch_game_mark_retry (puzzle);
  return puzzle;
}

static void
copy_code (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HunchFieldEditorPage *self = data;
  g_autoptr (HunchGame) puzzle = new_known_puzzle (self);
  g_autofree char *code = hunch_puzzle_code_for_game (puzzle, NULL);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (data), code);
  gtk_widget_set_visible (GTK_WIDGET (self->status), TRUE);
  hunch_speak (data, gtk_label_get_text (self->status));
}

static void
try_out (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (HunchGame) puzzle = new_known_puzzle (self);

  g_signal_emit (self, play_requested_signal, 0, puzzle);
}

static gboolean
hunch_field_editor_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HUNCH_FIELD_EDITOR_PAGE (widget)->view));
}

static gboolean
hunch_field_editor_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (GTK_WIDGET (HUNCH_FIELD_EDITOR_PAGE (widget)->play_area),
                                 direction);
}

static void
hunch_field_editor_page_dispose (GObject *object)
{
  HunchFieldEditorPage *self = HUNCH_FIELD_EDITOR_PAGE (object);

  g_clear_object (&self->editor);
  g_clear_object (&self->records);
  g_clear_object (&self->actions);

  G_OBJECT_CLASS (hunch_field_editor_page_parent_class)->dispose (object);
}

static void
hunch_field_editor_page_class_init (HunchFieldEditorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_field_editor_page_dispose;
  widget_class->focus = hunch_field_editor_page_focus;
  widget_class->grab_focus = hunch_field_editor_page_grab_focus;

  play_requested_signal =
      g_signal_new ("play-requested", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, HUNCH_TYPE_GAME);

  g_type_ensure (HUNCH_TYPE_BACKDROP);
  g_type_ensure (HUNCH_TYPE_FIELD_VIEW);
  g_type_ensure (HUNCH_TYPE_PLAY_AREA);
  g_type_ensure (HUNCH_TYPE_SPRITE_IMAGE);
  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/minehunter/hunch-field-editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchFieldEditorPage, play_area);
  gtk_widget_class_bind_template_child (widget_class, HunchFieldEditorPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, HunchFieldEditorPage, view);
  gtk_widget_class_bind_template_child (widget_class, HunchFieldEditorPage, start_button);
  gtk_widget_class_bind_template_child (widget_class, HunchFieldEditorPage, status);
  gtk_widget_class_bind_template_child (widget_class, HunchFieldEditorPage, verdict_picture);
  gtk_widget_class_bind_template_child (widget_class, HunchFieldEditorPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, HunchFieldEditorPage, detail);
  gtk_widget_class_bind_template_child (widget_class, HunchFieldEditorPage, width);
  gtk_widget_class_bind_template_child (widget_class, HunchFieldEditorPage, height);
  gtk_widget_class_bind_template_child (widget_class, HunchFieldEditorPage, sweep_button);
}

static void
hunch_field_editor_page_init (HunchFieldEditorPage *self)
{
  /* The field's view asks for game.click, and for game.flag on a right click. */
  static const GActionEntry entries[] = {
    { "clear", clear },         { "click", click, "u" }, { "copy-code", copy_code },
    { "flag", set_start, "u" }, { "try", try_out },      { "undo", undo },
    { "walk", walk, "(ii)" },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  hunch_direction_unmirror (self->scroller);

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  hunch_field_view_add_zoom_actions (self->view, G_ACTION_MAP (self->actions));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", G_ACTION_GROUP (self->actions));
}

GtkWidget *
hunch_field_editor_page_new (HunchRecords *records)
{
  const GBindingFlags both_ways = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;
  HunchFieldEditorPage *self = g_object_new (HUNCH_TYPE_FIELD_EDITOR_PAGE, NULL);
  g_autofree char *code = hunch_records_read_document (records, &draft_format);
  g_autoptr (HunchGame) draft = code != NULL ? hunch_puzzle_code_open (code, NULL) : NULL;

  self->records = g_object_ref (records);
  self->editor = hunch_field_editor_new (
      HUNCH_IS_MINEHUNTER_GAME (draft) ? HUNCH_MINEHUNTER_GAME (draft) : NULL);
  g_object_bind_property (self->editor, "width", self->width, "value", both_ways);
  g_object_bind_property (self->editor, "height", self->height, "value", both_ways);
  g_object_bind_property (self->editor, "sweep", self->sweep_button, "active", both_ways);

  g_signal_connect_object (self->editor, "notify::exhibit", G_CALLBACK (show_exhibit), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "notify", G_CALLBACK (save_draft), self,
                           G_CONNECT_SWAPPED);
  show_exhibit (self);
  return GTK_WIDGET (self);
}
