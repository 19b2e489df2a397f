"""The engine protocol, for the page's worker and the command line alike."""
