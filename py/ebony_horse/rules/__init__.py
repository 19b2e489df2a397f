"""The game itself: geometry, moves, positions and the game tree."""
