"""Links, records and embed codes."""
