"""The interface: the only code that touches the browser."""
