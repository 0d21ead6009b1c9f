po_dir = meson.current_source_dir()

languages = fs.read('LINGUAS').split()

# The checks in tests/po extract with the same options.
catalogues = i18n.gettext(
  meson.project_name(),
  args: fs.read('xgettext-options').split(),
  data_dirs: '.',
  languages: languages,
)[0]

# Where programs that are not installed find the catalogues.
built_locale_dir = meson.current_build_dir()
meson.add_devenv({'HUNCH_LOCALEDIR': built_locale_dir})
