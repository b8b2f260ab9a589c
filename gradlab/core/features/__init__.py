"""From x to the columns of X."""
