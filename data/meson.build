subdir('art')
install_man('hunch-solve.1')
