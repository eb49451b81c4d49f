"""The cast as a ladder: who has been beaten, and who is next."""
