"""Views of the points and the fit."""
