"""Five deals a day, the same for everyone, scored against what the master makes of them."""
