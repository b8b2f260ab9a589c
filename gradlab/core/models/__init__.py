"""From weights and X to scores, and the way back."""
