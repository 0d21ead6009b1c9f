subdir('mastermind')
subdir('minehunter')
subdir('pixel')
subdir('statistics')

shell_sources = files(
  'hunch-accessibility.c',
  'hunch-application.c',
  'hunch-clock-button.c',
  'hunch-container.c',
  'hunch-dialogs.c',
  'hunch-drag.c',
  'hunch-game-card.c',
  'hunch-game-page-actions.c',
  'hunch-game-page-coach.c',
  'hunch-game-page-review.c',
  'hunch-game-page.c',
  'hunch-game-panel.c',
  'hunch-games.c',
  'hunch-home-page.c',
  'hunch-instruction.c',
  'hunch-instructions-page.c',
  'hunch-job.c',
  'hunch-keys.c',
  'hunch-magnifier.c',
  'hunch-pair-box.c',
  'hunch-play-area.c',
  'hunch-quick-start.c',
  'hunch-renderer.c',
  'hunch-settings.c',
  'hunch-shortcut-row.c',
  'hunch-speech.c',
  'hunch-style-sheets.c',
  'hunch-widget-utils.c',
  'hunch-window-actions.c',
  'hunch-window-input.c',
  'hunch-window.c',
  'hunch-wrap-box.c',
)

# A library, so that tests and benchmarks can link the real widgets.
ui_deps = [engine_dep, gtk_dep, adwaita_dep]
ui_lib = static_library(
  'hunch-ui',
  shell_sources,
  mastermind_text_sources,
  mastermind_ui_sources,
  minehunter_text_sources,
  minehunter_ui_sources,
  pixel_sources,
  statistics_ui_sources,
  resources,
  dependencies: ui_deps,
)
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: ui_deps)
