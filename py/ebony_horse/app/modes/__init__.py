"""Private. The things that one board can be used for. Each is imported when it is first entered."""
