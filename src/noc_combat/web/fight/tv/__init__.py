"""The shared screen: its own models, which the templates of `tv/` print."""
