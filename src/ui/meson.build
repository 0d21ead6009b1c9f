subdir('mastermind')
subdir('minehunter')
