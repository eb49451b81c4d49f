"""Endings with one right card. `python -m tools.coach.puzzles` mines and proves them."""
