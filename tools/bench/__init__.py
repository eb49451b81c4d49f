"""Measures the built site in Chromium: `python -m tools.bench [PART ...]`."""
