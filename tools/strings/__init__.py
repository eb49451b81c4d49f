"""The translations: finding the strings, and reading and updating the catalogues."""
