"""The browser, in the shapes that the application asks for."""
