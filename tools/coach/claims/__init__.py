"""Checks every sentence of the coach against an oracle that shares only the rules with it."""
