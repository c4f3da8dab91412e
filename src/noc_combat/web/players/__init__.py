"""How phones and televisions come to the table."""
