"""One match in progress: its seats, clients, pacing, scenes and narration."""
