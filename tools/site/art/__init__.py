"""The pictures that the build makes."""
