"""What builds, measures and trains the game. None of it is sent to the browser."""
