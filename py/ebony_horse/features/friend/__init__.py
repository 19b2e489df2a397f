"""A game with a distant friend. Each link carries the whole game, and each device keeps one row for it."""
