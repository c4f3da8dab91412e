"""The rules of a NOC fight.

Standard library only, with no clock, file, randomness or prose: commands carry the faces of
their dice, and what happened comes back as events and refusal codes.
"""
