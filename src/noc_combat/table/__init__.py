"""The live table: who may do what, then decide, save and publish."""
