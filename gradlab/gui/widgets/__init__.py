"""Widgets that know nothing of a particular view or panel."""
