"""A finished round, looked at again."""
