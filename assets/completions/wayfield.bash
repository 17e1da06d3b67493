# Asks the program itself, so the completions always match it.
source <(wayfield completions bash)
