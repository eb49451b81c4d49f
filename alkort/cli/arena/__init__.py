"""`alkort arena`: two bots play each other, and the result comes with its margin."""
