"""Questions that students ask, each with a scene that answers it. `table.py` lists them."""
