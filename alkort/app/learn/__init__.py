"""Exercises: lessons, puzzles, one's own mistakes and questions."""
