level_resources = gnome.compile_resources(
  'hunch-level-resources',
  'levels.gresource.xml',
  c_name: 'hunch_levels',
)
