"""Views of probabilities and the chain rule."""
