"""The `alkort` command. This part of the package is never sent to the browser."""
