install_man('hunch-solve.1')
