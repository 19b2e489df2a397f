"""Private. Games as text and as links: written one way, read forgivingly."""
