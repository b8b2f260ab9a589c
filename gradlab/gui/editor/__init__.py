"""The lesson editor. `editing.py` changes the draft, and the rest shows it."""
