subdir('art')
subdir('icons')
install_man('hunch-solve.1')
