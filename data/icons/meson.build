icon_theme_dir = datadir / 'icons' / 'hicolor'

install_data(
  'app.svg',
  rename: application_id + '.svg',
  install_dir: icon_theme_dir / 'scalable' / 'apps',
)
install_data(
  'app.png',
  rename: application_id + '.png',
  install_dir: icon_theme_dir / '48x48' / 'apps',
)
install_data(
  'app-symbolic.svg',
  rename: application_id + '-symbolic.svg',
  install_dir: icon_theme_dir / 'symbolic' / 'apps',
)
