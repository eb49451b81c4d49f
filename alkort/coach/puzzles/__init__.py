"""Endings with one right card. `python -m tools.puzzles` mines and proves them."""
