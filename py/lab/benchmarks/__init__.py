"""Benchmarks. Each compares what it measures within one run, and means something only on an idle machine."""
