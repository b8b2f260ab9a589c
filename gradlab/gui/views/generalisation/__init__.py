"""Views of the error on new points."""
