"""Presenter mode, and playing a lesson."""
