"""What the whole window shares, and the edits that several controls offer."""
