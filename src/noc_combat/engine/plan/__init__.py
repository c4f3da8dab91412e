"""Walls prepared for quick questions. The rules ask them through `engine/geometry.py`."""
