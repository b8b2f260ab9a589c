"""Numbers that views show, one question a file."""
