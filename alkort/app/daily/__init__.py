"""Deals that others play too: the daily challenge, and a friend's cards."""
