"""A scene in words: the status line, the results, and what a screen reader hears."""
