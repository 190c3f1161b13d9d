"""The house builder's side of the rules: its questions, house codes and stored houses."""
