"""A descent as it went: its learning rate, its record and its outcome."""
