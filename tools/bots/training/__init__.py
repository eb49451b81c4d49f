"""Trains the expert's networks by self-play: `make train`. docs/develop/training.md explains the method."""
