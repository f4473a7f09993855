"""Legends: a page for each person, place, enemy and artefact. All that it tells is read from the annals."""
