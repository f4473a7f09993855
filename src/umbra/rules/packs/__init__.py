"""What the entries of content packs do. `umbra.packs` reads them from their files."""
