"""Pen and ink on graph paper: everything the game draws, as SVG."""
