"""The machinery that rules run on. It knows no rule of the game."""
