desktop_file_validate = find_program('desktop-file-validate', required: false, disabler: true)
appstreamcli = find_program('appstreamcli', required: false)

test('desktop-file', desktop_file_validate, args: desktop_file, suite: 'data')
if appstreamcli.found()
  test('metainfo', find_program('check-metainfo'), args: metainfo_file, suite: 'data')
endif
