"""Makes what `ebony_horse.openings` ships, and checks it by playing."""
