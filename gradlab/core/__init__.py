"""The mathematics, in NumPy alone. Read `objective.py`, `descent.py` and `problem.py` first."""
