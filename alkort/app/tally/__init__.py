"""The score keeper, for a match with real cards."""
