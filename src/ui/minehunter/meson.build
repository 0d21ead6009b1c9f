subdir('pixel')

# Free of GTK, so that they can be tested on their own.
minehunter_text_sources = files(
  'hunch-deduction-text.c',
  'hunch-field-notes-text.c',
  'hunch-minehunter-coach-text.c',
)

ui_sources += minehunter_text_sources + files(
  'hunch-cell-look.c',
  'hunch-field-actor.c',
  'hunch-field-camera.c',
  'hunch-field-cells.c',
  'hunch-field-editor-page.c',
  'hunch-field-finale.c',
  'hunch-field-gestures.c',
  'hunch-field-map.c',
  'hunch-field-pointer.c',
  'hunch-field-scene.c',
  'hunch-field-scroller.c',
  'hunch-field-terrain.c',
  'hunch-field-view.c',
  'hunch-flag-drag.c',
  'hunch-held-walk.c',
  'hunch-minehunter-actions.c',
  'hunch-minehunter-banner.c',
  'hunch-minehunter-board-text.c',
  'hunch-minehunter-board-view.c',
  'hunch-minehunter-ending.c',
  'hunch-minehunter-guide.c',
  'hunch-minehunter-hud.c',
  'hunch-minehunter-keys.c',
  'hunch-minehunter-narration.c',
  'hunch-minehunter-start.c',
  'hunch-minehunter-views.c',
  'hunch-note-art.c',
  'hunch-odds-legend.c',
  'hunch-size-button.c',
  'hunch-sweep-figures.c',
)
