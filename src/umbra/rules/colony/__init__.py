"""What the colony has: rooms, units, Power, supplies, effects, artefacts and ships."""
