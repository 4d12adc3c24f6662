"""What a benchmark run stores, and the figures that follow from it."""
