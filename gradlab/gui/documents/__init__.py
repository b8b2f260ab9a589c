"""What a person has made, and the copy that outlives a crash."""
