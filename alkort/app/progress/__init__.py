"""One's own games: the rating, results, records and stored data."""
