"""The controls around the cards."""
