"""Private. What the player sees and may do, with no browser in sight: all that it needs is in `ports`."""
