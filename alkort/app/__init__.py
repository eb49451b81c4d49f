"""The application, with no DOM: where a visit starts, the stack of screens, and what each of them does."""
