subdir('art')
subdir('icons')
install_man('hunch.1', 'hunch-solve.1')

desktop_config = {
  'APPLICATION_ID': application_id,
  'BINDIR': get_option('prefix') / get_option('bindir'),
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
