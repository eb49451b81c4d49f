"""Short lessons, played on the real table with the real engine."""
