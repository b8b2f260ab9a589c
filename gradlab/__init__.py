"""See regression and gradient descent work."""
