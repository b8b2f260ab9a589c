"""What a view draws with: values that paint themselves, on a screen or a page."""
