"""Training, matches, benchmarks and puzzle mining. Not installed."""
