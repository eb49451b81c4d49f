"""All that outlasts the page: the store, its formats, export and links."""
