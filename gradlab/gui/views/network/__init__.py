"""Views of hidden layers."""
