"""The packages for Windows, macOS and Linux.

Each is a Python from conda-forge with gradlab's wheels in it.
"""
