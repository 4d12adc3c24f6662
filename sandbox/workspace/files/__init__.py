"""Files as they are on disk: reading, comparing and classifying them."""
