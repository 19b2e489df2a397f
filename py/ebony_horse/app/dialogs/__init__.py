"""Private. What can open over a mode. Each is imported when it is first opened."""
