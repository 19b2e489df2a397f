"""Private. The app's state as elements, by pure functions. Controls name their action in `data-action`."""
