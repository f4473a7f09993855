"""The orders of the Trade, Build and Recruit phases."""
