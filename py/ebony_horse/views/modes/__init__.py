"""Private. A module for each mode, with a function `panel(mode)`."""
