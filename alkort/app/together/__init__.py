"""Playing with friends: the choice of how, the table before the deal, and the match between devices."""
