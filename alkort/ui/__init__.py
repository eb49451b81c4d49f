"""The only code that touches the browser. It draws the application's screens, and reports presses."""
