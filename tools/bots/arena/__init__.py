"""What the developers add to `alkort arena`: gauges, unlike partners and whole matches. `make arena`."""
