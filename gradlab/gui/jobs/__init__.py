"""Work that is done off the GUI thread."""
