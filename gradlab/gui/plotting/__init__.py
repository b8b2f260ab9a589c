"""Marks, and how they are painted."""
