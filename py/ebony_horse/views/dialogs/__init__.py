"""Private. A module for each dialog, with a function `content(dialog)`."""
