"""Scenes in which features meet: edits, held-out points, categories, separable classes and networks."""
