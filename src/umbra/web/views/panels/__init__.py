"""The play page's panels."""
