"""Exact chances, from the rules of the engine."""
