"""The table screen, one part to a module."""
