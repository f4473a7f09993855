"""Grid combat."""
