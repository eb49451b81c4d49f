"""A match in progress and what surrounds it: pacing, saves, settings and statistics. No DOM."""
