pixel_enums = gnome.mkenums(
  'hunch-pixel-enums',
  sources: ['hunch-pixel-label.h', 'hunch-sprites.h'],
  c_template: 'hunch-pixel-enums.c.in',
)

ui_sources += files(
  'hunch-art-theme.c',
  'hunch-backdrop.c',
  'hunch-landscape.c',
  'hunch-lettering.c',
  'hunch-map-art.c',
  'hunch-minehunter-card-art.c',
  'hunch-patch.c',
  'hunch-pixel-label.c',
  'hunch-pixel-star-row.c',
  'hunch-sheet.c',
  'hunch-sprite-image.c',
  'hunch-sprites.c',
  'hunch-vignette.c',
  'hunch-terrain-art.c',
  'hunch-wander-scene.c',
  'hunch-wanderer.c',
) + art_resources + pixel_enums
