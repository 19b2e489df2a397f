"""Games as text: written one way, read forgivingly."""
