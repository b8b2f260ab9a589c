"""The mathematics. NumPy only."""
