"""Pictures, animations and handouts."""
