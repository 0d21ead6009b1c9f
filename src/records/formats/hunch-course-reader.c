#include "records/formats/hunch-course-reader.h"

#include <string.h>

/* One with the coach's help, and two to solve alone. */
#define MIN_LESSON_POSITIONS 3

#define REQUIRED G_MARKUP_COLLECT_STRING
#define OPTIONAL (G_MARKUP_COLLECT_STRING | G_MARKUP_COLLECT_OPTIONAL)
#define COLLECT(tag, error, ...)                                                                   \
  g_markup_collect_attributes ((tag)->name, (tag)->attributes, (tag)->values, error, __VA_ARGS__,  \
                               G_MARKUP_COLLECT_INVALID)

typedef struct
{
  const char *name;
  const char **attributes;
  const char **values;
} Tag;

typedef struct
{
  HunchCourse *course;
  /* The last of each that was opened. */
  HunchChapter *chapter;
  HunchCourseLevel *level;
  HunchLevelPosition *position;
  HunchTerrain terrain;
  /* The text since the last opening tag. */
  GString *text;
} Reader;

static gboolean
require (gboolean condition, GError **error, const char *message)
{
  if (!condition)
    g_set_error_literal (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, message);

  return condition;
}

/* A NULL @word is the first of @words. */
static gboolean
find_word (const char *const *words, const char *word, guint *index, GError **error)
{
  g_autofree char *choices = NULL;

  for (*index = 0; words[*index] != NULL; (*index)++)
    if (word == NULL || g_str_equal (words[*index], word))
      return TRUE;

  choices = g_strjoinv (", ", (char **) words);
  g_set_error (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "“%s” is none of %s", word,
               choices);
  return FALSE;
}

/* A NULL @text leaves @number alone. */
static gboolean
read_number (const char *text, guint *number, GError **error)
{
  guint64 value = *number;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT16, &value, error))
    return FALSE;

  *number = (guint) value;
  return TRUE;
}

static void
chapter_free (HunchChapter *self)
{
  g_free (self->title);
  g_free (self->text);
  g_free (self);
}

static void
position_free (HunchLevelPosition *self)
{
  g_free (self->text);
  g_free (self->goal);
  hunch_field_plan_clear (&self->plan);
  g_free (self);
}

static void
level_free (HunchCourseLevel *self)
{
  g_free (self->id);
  g_free (self->title);
  g_free (self->text);
  g_free (self->topic);
  g_ptr_array_unref (self->positions);
  g_free (self);
}

static gboolean
open_chapter (Reader *self, const Tag *tag, GError **error)
{
  self->chapter = g_new0 (HunchChapter, 1);
  g_ptr_array_add (self->course->chapters, self->chapter);
  return TRUE;
}

static gboolean
check_id (const HunchCourse *course, const char *id, GError **error)
{
  static const char *const patterns[HUNCH_N_COURSES] = {
    [HUNCH_COURSE_MASTERMIND_LESSONS] = "^lesson(-[a-z0-9]+)+$",
    [HUNCH_COURSE_LOGIC] = "^logic-[0-9]+$",
    [HUNCH_COURSE_MINEHUNTER_LESSONS] = "^lesson(-[a-z0-9]+)+$",
    [HUNCH_COURSE_TRAIL] = "^trail-[0-9]+$",
  };

  for (guint i = 0; i < course->levels->len; i++)
    if (g_str_equal (hunch_course_get_level (course, i)->id, id))
      return require (FALSE, error, "An earlier level has this ID");

  return require (strlen (id) < HUNCH_LEVEL_ID_SIZE &&
                      g_regex_match_simple (patterns[course->id], id, 0, 0),
                  error, "An ID is lesson-WORDS, logic-N or trail-N, in at most 40 characters");
}

static gboolean
open_level (Reader *self, const Tag *tag, GError **error)
{
  const char *id;
  const char *topic;

  if (!COLLECT (tag, error, REQUIRED, "id", &id, OPTIONAL, "topic", &topic) ||
      !check_id (self->course, id, error) ||
      !require ((topic != NULL) == self->course->has_lessons, error,
                "Every lesson has a topic, and no other level has"))
    return FALSE;

  self->level = g_new (HunchCourseLevel, 1);
  *self->level = (HunchCourseLevel){
    .course = self->course,
    .index = self->course->levels->len,
    .chapter = self->course->chapters->len - 1,
    .id = g_strdup (id),
    .topic = g_strdup (topic),
    .positions = g_ptr_array_new_with_free_func ((GDestroyNotify) position_free),
  };
  g_ptr_array_add (self->course->levels, self->level);
  return TRUE;
}

static gboolean
close_level (Reader *self, GError **error)
{
  guint n_positions = self->level->positions->len;

  return require (self->course->has_lessons ? n_positions >= MIN_LESSON_POSITIONS
                                            : n_positions == 1,
                  error, "A lesson has at least three positions, and any other level has one");
}

static gboolean
open_position (Reader *self, const Tag *tag, GError **error)
{
  self->position = g_new0 (HunchLevelPosition, 1);
  g_ptr_array_add (self->level->positions, self->position);
  return COLLECT (tag, error, G_MARKUP_COLLECT_STRDUP | G_MARKUP_COLLECT_OPTIONAL, "goal",
                  &self->position->goal);
}

static gboolean
is_set_up (const HunchLevelPosition *position)
{
  return position->plan.field != NULL || position->rows.rules.n_pegs != 0;
}

static gboolean
close_position (Reader *self, GError **error)
{
  return require (is_set_up (self->position), error, "A position needs rows or a field");
}

static gboolean
check_place (Reader *self, HunchGameKind kind, GError **error)
{
  return require (self->course->game_kind == kind && !is_set_up (self->position), error,
                  "A position has one <rows> in Mastermind, and one <field> in Minehunter");
}

static gboolean
open_rows (Reader *self, const Tag *tag, GError **error)
{
  static const char *const rule_names[] = { "original", "classic", NULL };
  HunchGivenRows *rows = &self->position->rows;
  const char *rule_name;
  const char *colors;
  const char *secret;
  guint rule;

  if (!check_place (self, HUNCH_GAME_KIND_MASTERMIND, error) ||
      !COLLECT (tag, error, REQUIRED, "rule", &rule_name, REQUIRED, "colors", &colors, REQUIRED,
                "secret", &secret) ||
      !find_word (rule_names, rule_name, &rule, error))
    return FALSE;

  rows->rules = (HunchCodeRules){ .pin_rule = rule, .n_pegs = strlen (secret), .repeats = TRUE };
  return read_number (colors, &rows->rules.n_colors, error) &&
         require (hunch_code_rules_are_valid (&rows->rules) &&
                      hunch_code_from_digits (&rows->rules, secret, &rows->secret) &&
                      hunch_code_can_be_secret (&rows->rules, &rows->secret),
                  error, "The secret must be 3 to 6 pegs, of the 2 to 10 colors given");
}

static gboolean
read_row (HunchGivenRows *rows, const char *word, GError **error)
{
  g_autofree char *digits = g_strndup (word, rows->rules.n_pegs);
  g_autofree char *true_word = NULL;
  HunchTurn turn;

  if (!require (rows->n_turns < G_N_ELEMENTS (rows->turns), error,
                "At most 15 rows can be given") ||
      !require (hunch_code_from_digits (&rows->rules, digits, &turn.guess) &&
                    hunch_code_is_complete (&rows->rules, &turn.guess),
                error, "A row is GUESS=BLACK,WHITE, with a digit for each peg"))
    return FALSE;

  turn.pins = hunch_code_score (&rows->rules, &rows->secret, &turn.guess);
  true_word = g_strdup_printf ("%s=%u,%u", digits, turn.pins.black, turn.pins.white);
  if (!g_str_equal (word, true_word))
    {
      g_set_error (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "“%s” should be %s", word,
                   true_word);
      return FALSE;
    }

  rows->turns[rows->n_turns++] = turn;
  return require (turn.pins.black < rows->rules.n_pegs, error, "No row may be the secret");
}

static GStrv
split_words (GString *text)
{
  return g_regex_split_simple ("[ \t\r\n]+", g_strstrip (text->str), 0, 0);
}

static gboolean
close_rows (Reader *self, GError **error)
{
  g_auto (GStrv) words = split_words (self->text);

  for (guint i = 0; words[i] != NULL; i++)
    if (!read_row (&self->position->rows, words[i], error))
      return FALSE;

  return TRUE;
}

static gboolean
open_field (Reader *self, const Tag *tag, GError **error)
{
  const char *land_name;
  const char *sight_name;
  const char *par;
  guint land;
  guint sight;

  if (!check_place (self, HUNCH_GAME_KIND_MINEHUNTER, error) ||
      !COLLECT (tag, error, OPTIONAL, "land", &land_name, OPTIONAL, "sight", &sight_name,
                self->course->has_lessons ? OPTIONAL : REQUIRED, "par", &par) ||
      !find_word (hunch_land_names, land_name, &land, error) ||
      !find_word (hunch_sight_names, sight_name, &sight, error))
    return FALSE;

  self->terrain = (HunchTerrain){ land, sight };
  return read_number (par, &self->position->par, error);
}

static gboolean
close_field (Reader *self, GError **error)
{
  return hunch_field_plan_read (&self->position->plan, self->text->str, self->terrain, error);
}

/* White space is evened out as xgettext does it, or the translation would not be found. */
static gboolean
keep_words (Reader *self, char **place, GError **error)
{
  g_auto (GStrv) words = split_words (self->text);

  if (!require (*place == NULL && words[0] != NULL, error, "A title or text is empty, or a second"))
    return FALSE;

  *place = g_strjoinv (" ", words);
  return TRUE;
}

static char **
find_place_for_words (Reader *self, const char *parent, gboolean is_title)
{
  if (g_str_equal (parent, "chapter"))
    return is_title ? &self->chapter->title : &self->chapter->text;
  if (g_str_equal (parent, "level"))
    return is_title ? &self->level->title : &self->level->text;

  return &self->position->text;
}

typedef struct
{
  const char *parent;
  const char *name;
  gboolean (*open) (Reader *self, const Tag *tag, GError **error);
  gboolean (*close) (Reader *self, GError **error);
} Element;

static const Element elements[] = {
  { "", "course" },
  { "course", "chapter", open_chapter },
  { "chapter", "title" },
  { "chapter", "text" },
  { "chapter", "level", open_level, close_level },
  { "level", "title" },
  { "level", "text" },
  { "level", "position", open_position, close_position },
  { "position", "text" },
  { "position", "rows", open_rows, close_rows },
  { "position", "field", open_field, close_field },
};

/* NULL if the current element has no place where it stands. */
static const Element *
find_element (GMarkupParseContext *context)
{
  const GSList *stack = g_markup_parse_context_get_element_stack (context);
  const char *parent = stack->next != NULL ? stack->next->data : "";

  for (gsize i = 0; i < G_N_ELEMENTS (elements); i++)
    if (g_str_equal (elements[i].name, stack->data) && g_str_equal (elements[i].parent, parent))
      return &elements[i];

  return NULL;
}

static void
on_start (GMarkupParseContext *context,
          const char *name,
          const char **attributes,
          const char **values,
          gpointer user_data,
          GError **error)
{
  Reader *self = user_data;
  const Element *element = find_element (context);

  g_string_truncate (self->text, 0);
  if (element == NULL)
    g_set_error (error, G_MARKUP_ERROR, G_MARKUP_ERROR_UNKNOWN_ELEMENT, "<%s> has no place here",
                 name);
  else if (element->open != NULL)
    element->open (self, &(Tag){ name, attributes, values }, error);
}

static void
on_end (GMarkupParseContext *context, const char *name, gpointer user_data, GError **error)
{
  Reader *self = user_data;
  const Element *element = find_element (context);
  gboolean is_title = g_str_equal (name, "title");

  if (is_title || g_str_equal (name, "text"))
    keep_words (self, find_place_for_words (self, element->parent, is_title), error);
  else if (element->close != NULL)
    element->close (self, error);
}

static void
on_text (GMarkupParseContext *context,
         const char *text,
         gsize length,
         gpointer user_data,
         GError **error)
{
  Reader *self = user_data;

  g_string_append_len (self->text, text, (gssize) length);
}

HunchCourse *
hunch_course_read (HunchCourseId id, const char *text, GError **error)
{
  static const GMarkupParser parser = { on_start, on_end, on_text };
  HunchScanner contents = hunch_scanner_for_text (text, strlen (text));
  g_autoptr (HunchCourse) self = g_new (HunchCourse, 1);
  g_autoptr (GString) words = g_string_new (NULL);
  Reader reader = { .course = self, .text = words };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_DEFAULT_FLAGS, &reader, NULL);
  int line;

  *self = (HunchCourse){
    .id = id,
    .game_kind = id <= HUNCH_COURSE_LOGIC ? HUNCH_GAME_KIND_MASTERMIND : HUNCH_GAME_KIND_MINEHUNTER,
    .has_lessons = id == HUNCH_COURSE_MASTERMIND_LESSONS || id == HUNCH_COURSE_MINEHUNTER_LESSONS,
    .chapters = g_ptr_array_new_with_free_func ((GDestroyNotify) chapter_free),
    .levels = g_ptr_array_new_with_free_func ((GDestroyNotify) level_free),
  };

  if (g_markup_parse_context_parse (context, contents.at, contents.end - contents.at, error) &&
      g_markup_parse_context_end_parse (context, error))
    return g_steal_pointer (&self);

  g_markup_parse_context_get_position (context, &line, NULL);
  g_prefix_error (error, "line %d: ", line);
  return NULL;
}

void
hunch_course_free (HunchCourse *self)
{
  g_ptr_array_unref (self->chapters);
  g_ptr_array_unref (self->levels);
  g_free (self);
}
