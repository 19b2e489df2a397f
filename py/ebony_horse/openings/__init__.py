"""Where games begin: even starts, handicaps and the opening book, all worked out beforehand."""
