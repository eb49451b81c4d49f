"""Trains the expert's networks by self-play: `make train`. docs/training.md explains the method."""
