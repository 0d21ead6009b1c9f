project(
  'hunch',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

application_id = 'io.github.hunchgames.Hunch'
resource_path = '/' + application_id.replace('.', '/')
homepage = get_option('homepage')

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')
python = find_program('python3')

gio_dep = dependency('gio-2.0', version: '>= 2.74')
# Without these, all that depends on them is left out.
window = {'required': get_option('window'), 'disabler': true}
gtk_dep = dependency('gtk4', version: '>= 4.8', kwargs: window)
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', kwargs: window)
gmodule_dep = dependency('gmodule-no-export-2.0')
gsound_dep = dependency('gsound', required: get_option('sound'))
manette_dep = dependency('manette-0.2', required: get_option('gamepad'))
math_dep = cc.find_library('m', required: false)

datadir = get_option('prefix') / get_option('datadir')
localedir = get_option('prefix') / get_option('localedir')

config = configuration_data()
config.set_quoted('APPLICATION_ID', application_id)
config.set_quoted('RESOURCE_PATH', resource_path)
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('DATADIR', datadir)
config.set_quoted('LOCALEDIR', localedir)
config.set_quoted('HOMEPAGE', homepage)
config.set10('HAVE_GSOUND', gsound_dep.found())
config.set10('HAVE_MANETTE', manette_dep.found())
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-DG_LOG_DOMAIN="Hunch"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks must take parameters they have no use for.
    '-Wno-unused-parameter',
    # GLib's vtables end in padding that is meant to be left out.
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

# The solvers compare fractions, so these must be rounded as on x86-64: not kept longer in the
# x87's registers, and not fused.
if host_machine.cpu_family() == 'x86'
  add_project_arguments('-msse2', '-mfpmath=sse', language: 'c')
elif host_machine.cpu_family() != 'x86_64'
  add_project_arguments('-ffp-contract=off', language: 'c')
endif

subdir('po')
if get_option('fuzzers')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
  add_project_link_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

subdir('data')
subdir('src')
if get_option('tests')
  subdir('tests')
endif

# All that build-aux/run needs.
alias_target('playable', hunch, compiled_schemas, catalogues, sounds)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
