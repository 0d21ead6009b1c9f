subdir('formats')
subdir('statistics')
subdir('store')
