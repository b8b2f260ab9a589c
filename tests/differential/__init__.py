"""Holds gradlab to independent arithmetic on random scenes. `./run differential` is the long form."""
