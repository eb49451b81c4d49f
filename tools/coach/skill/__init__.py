"""Measures the rating: the bots' marks, and how well a few rounds tell them apart."""
