"""Words and numbers as a user reads them."""
