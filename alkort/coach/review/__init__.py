"""A round looked at again: each decision judged on what the player could know then."""
