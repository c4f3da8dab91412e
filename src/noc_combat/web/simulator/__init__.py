"""The simulator in the page: « Jauger », its stories, the editor's gauge, and « Ajuster »."""
