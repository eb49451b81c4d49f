"""Checking the coach, and mining its puzzles."""
