"""What can be known of the minimum without descending."""
