subdir('art')
subdir('icons')
subdir('levels')
subdir('sounds')
install_man('hunch.6', 'hunch-solve.1')

homepage_url = '<url type="homepage">@0@</url>'
desktop_config = {
  'APPLICATION_ID': application_id,
  'BINDIR': get_option('prefix') / get_option('bindir'),
  'DEVELOPER_ID': fs.stem(application_id),
  'HOMEPAGE_URL': homepage == '' ? '' : homepage_url.format(homepage.replace('&', '&amp;')),
}

desktop_file = i18n.merge_file(
  type: 'desktop',
  input: configure_file(
    input: 'hunch.desktop.in.in',
    output: '@BASENAME@',
    configuration: desktop_config,
  ),
  output: application_id + '.desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: configure_file(
    input: 'hunch.metainfo.xml.in.in',
    output: '@BASENAME@',
    configuration: desktop_config,
  ),
  output: application_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_types_file = i18n.merge_file(
  input: 'hunch-mime-types.xml',
  output: application_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

ids = {'APPLICATION_ID': application_id, 'RESOURCE_PATH': resource_path}

resources = gnome.compile_resources(
  'hunch-resources',
  configure_file(input: 'hunch.gresource.xml.in', output: '@BASENAME@', configuration: ids),
  c_name: 'hunch',
)

schema = configure_file(
  input: 'hunch.gschema.xml.in',
  output: application_id + '.gschema.xml',
  configuration: ids,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# For running uninstalled.
built_schema_dir = meson.current_build_dir()
compiled_schemas = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)
meson.add_devenv({'GSETTINGS_SCHEMA_DIR': built_schema_dir})
