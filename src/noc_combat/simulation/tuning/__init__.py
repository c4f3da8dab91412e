"""The tuner: changes to the enemies that bring a fight to a wanted win rate."""
