"""One reader for the window and the command: bytes → cells → named columns → points."""
