"""Boards and flights as SVG, by pure functions: the page and every picture share them."""
