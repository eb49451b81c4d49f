"""The judge, and what is built on it: reasons, the review, the rating, lessons and puzzles."""
