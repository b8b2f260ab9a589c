"""Scenes and what follows from them. No Qt."""
