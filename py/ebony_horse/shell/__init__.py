"""What holds the features together: routes, the page's frame, and the reconciling after each action."""
