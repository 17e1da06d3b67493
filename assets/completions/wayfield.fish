# Asks the program itself, so the completions always match it.
wayfield completions fish | source
