"""French and English: the catalogues, and events and refusals as sentences."""
