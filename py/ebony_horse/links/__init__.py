"""Games and settings as addresses, which must survive being passed around."""
