subdir('mastermind')
