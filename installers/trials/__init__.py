"""Trying the packages that are in dist/. These take minutes, and are no part of the everyday tests."""
