"""Views of the run."""
