#include "minehunter/rules/hunch-minehunter-settings.h"

static const HunchStyleRules style_rules[] = {
  [HUNCH_STYLE_HUNT] = {
      .flags_win = TRUE,
      .keeps_score = TRUE,
  },
  [HUNCH_STYLE_SWEEP] = {
      .numbers_stay = TRUE,
      .classic_input = TRUE,
      .floods = TRUE,
      .chords = TRUE,
      .offers_question_marks = TRUE,
  },
};

static const HunchFieldSize preset_sizes[] = {
  [HUNCH_FIELD_PRESET_SMALL] = { 8, 8, 8 },
  [HUNCH_FIELD_PRESET_BEGINNER] = { 9, 9, 10 },
  [HUNCH_FIELD_PRESET_INTERMEDIATE] = { 16, 16, 40 },
  [HUNCH_FIELD_PRESET_EXPERT] = { 30, 16, 99 },
};

const HunchStyleRules *
hunch_style_get_rules (HunchStyle style)
{
  g_return_val_if_fail (style < G_N_ELEMENTS (style_rules), &style_rules[HUNCH_STYLE_HUNT]);

  return &style_rules[style];
}

HunchFieldSize
hunch_field_preset_get_size (HunchFieldPreset preset)
{
  g_return_val_if_fail (preset < HUNCH_FIELD_PRESET_CUSTOM, preset_sizes[HUNCH_FIELD_PRESET_SMALL]);

  return preset_sizes[preset];
}

gboolean
hunch_minehunter_settings_are_valid (const HunchMinehunterSettings *settings)
{
  return hunch_field_size_is_playable (&settings->size) &&
         settings->style < G_N_ELEMENTS (style_rules);
}
