"""Serves and exports the built site. This part of the package is never sent to the browser."""
