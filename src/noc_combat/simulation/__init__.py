"""Tactics, and many seeded fights on the engine."""
