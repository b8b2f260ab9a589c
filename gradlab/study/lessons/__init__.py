"""Lessons, and the live figures that they quote."""
