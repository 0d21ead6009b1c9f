subdir('rules')
subdir('solver')
subdir('coach')
