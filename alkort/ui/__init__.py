"""The only code that touches the browser. It draws what the table says, and reports what was pressed."""
