"""The Explore phase: the draw, the printed tables, and what they turn up."""
