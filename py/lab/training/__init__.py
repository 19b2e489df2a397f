"""Teaches the network by self-play. It needs the `lab` extra."""
