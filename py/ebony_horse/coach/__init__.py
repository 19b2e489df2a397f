"""What the engine's judgements mean to a player: lines, reviews and puzzles."""
