"""What features are given to work with: the engine, saved games, settings, notices and navigation."""
