"""Specialist arithmetic, which nobody need read to follow the rest."""
