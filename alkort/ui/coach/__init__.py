"""The screens of the tutorial, the puzzles, the daily challenge and the review."""
