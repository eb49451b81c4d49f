"""A match in progress and what surrounds it: pacing, saves, settings and statistics. Nothing here touches the DOM."""
