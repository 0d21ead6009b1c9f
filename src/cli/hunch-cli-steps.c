#include "cli/hunch-cli-steps.h"

#include <stdio.h>

static void
add_number (GString *list, guint index)
{
  g_string_append_printf (list, "%s%u", list->len > 0 ? "," : "", index + 1);
}

/* The tenth colour is 0. */
static void
add_colors (GString *text, const char *opening, guint colors)
{
  g_string_append_printf (text, "%s%s ", text->len > 0 ? ", " : "", opening);
  for (guint color = 0; color < HUNCH_MAX_COLORS; color++)
    if (colors & (1U << color))
      g_string_append_printf (text, "%u", (color + 1) % 10);
}

static void
add_counts (GString *text, const HunchCodeRules *rules, const HunchCodeFacts *facts)
{
  guint any_count = hunch_code_rules_get_counts (rules);
  guint absent = 0;
  guint present = 0;

  for (guint color = 0; color < rules->n_colors; color++)
    if (hunch_code_facts_get_most (facts, color) == 0)
      absent |= 1U << color;
    else if (facts->counts[color] == any_count - 1)
      present |= 1U << color;
    else if (facts->counts[color] != any_count)
      {
        add_colors (text, "pegs of", 1U << color);
        g_string_append_printf (text, " %u..%u", hunch_code_facts_get_fewest (facts, color),
                                hunch_code_facts_get_most (facts, color));
      }

  if (present != 0)
    {
      add_colors (text, "colours of", present);
      g_string_append_printf (text, " %u..%u", hunch_bits_count (present),
                              hunch_bits_count (present));
    }

  if (absent != 0)
    {
      add_colors (text, "pegs of", absent);
      g_string_append (text, " 0..0");
    }
}

void
hunch_cli_print_step (const HunchCodeRules *rules, const HunchCodeStep *step, guint number)
{
  g_autoptr (GString) rows = g_string_new (NULL);
  g_autoptr (GString) steps = g_string_new (NULL);
  g_autoptr (GString) facts = g_string_new (NULL);

  for (guint32 left = step->rows; left != 0; left &= left - 1)
    add_number (rows, __builtin_ctz (left));
  for (guint i = 0; i < step->n_earlier; i++)
    add_number (steps, step->earlier[i]);

  for (guint peg = 0; peg < rules->n_pegs; peg++)
    if (hunch_bits_count (step->facts.colors[peg]) < rules->n_colors)
      {
        g_autofree char *opening = g_strdup_printf ("peg %u in", peg + 1);

        add_colors (facts, opening, step->facts.colors[peg]);
      }
  add_counts (facts, rules, &step->facts);

  printf ("step %u: rows %s; steps %s; %s; %s\n", number, rows->len > 0 ? rows->str : "-",
          steps->len > 0 ? steps->str : "-", hunch_code_step_kind_get_name (step->kind),
          facts->str);
}
