"""Training and gauging the bots."""
