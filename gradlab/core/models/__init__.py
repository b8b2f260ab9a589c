"""The models, which turn weights and X into scores, and carry derivatives back to the weights."""
