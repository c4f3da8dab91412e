"""Pages, the JSON API and the live connection. No rule lives here or in JavaScript."""
