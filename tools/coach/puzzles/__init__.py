"""Mines endings from self-play, and proves that each has one right card."""
