"""Play between devices. The host's device deals and referees, and each guest's is a client of one seat."""
