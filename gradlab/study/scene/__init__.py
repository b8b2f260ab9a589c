"""The scene, and the ways to change it."""
