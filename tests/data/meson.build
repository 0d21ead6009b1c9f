desktop_file_validate = find_program('desktop-file-validate', required: false, disabler: true)
appstreamcli = find_program('appstreamcli', required: false)

test('desktop-file', desktop_file_validate, args: desktop_file, suite: 'data')
if appstreamcli.found()
  test('metainfo', find_program('check-metainfo'), args: metainfo_file, suite: 'data')
endif

test(
  'builder-files',
  find_program('check-builder-files'),
  args: meson.project_source_root() / 'data',
  suite: 'data',
)

install_dirs = []
foreach name : ['bindir', 'datadir', 'localedir', 'mandir']
  install_dirs += get_option('prefix') / get_option(name)
endforeach

test(
  'install',
  find_program('check-install'),
  args: [meson.project_build_root(), application_id, install_dirs, languages],
  depends: [hunch, hunch_solve, catalogues, desktop_file, metainfo_file],
  suite: 'data',
  timeout: 120,
)
