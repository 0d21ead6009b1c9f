desktop_file_validate = find_program('desktop-file-validate', required: false)
appstreamcli = find_program('appstreamcli', required: false)

if desktop_file_validate.found()
  test('desktop-file', find_program('check-desktop-file'), args: desktop_file, suite: 'data')
endif
if appstreamcli.found()
  test('metainfo', find_program('check-metainfo'), args: metainfo_file, suite: 'data')
endif

test('sounds', python, args: ['-B', files('test_sounds.py'), sounds], suite: 'data', timeout: 120)

test(
  'builder-files',
  find_program('check-builder-files'),
  args: meson.project_source_root() / 'data',
  suite: 'data',
)

installed_sounds = gsound_dep.found() ? sounds.full_path() : ''
test('includes', python, args: ['-B', files('check_includes.py')], suite: 'data')

install_dirs = []
foreach name : ['bindir', 'datadir', 'localedir', 'mandir']
  install_dirs += get_option('prefix') / get_option(name)
endforeach

test(
  'install',
  find_program('check-install'),
  args: [meson.project_build_root(), application_id, install_dirs, installed_sounds, languages],
  depends: [hunch, hunch_solve, sounds, catalogues, desktop_file, metainfo_file, mime_types_file],
  suite: 'data',
  timeout: 120,
)
