"""Hints, review, lessons, puzzles and the daily challenge. Nothing here touches the DOM."""
