"""What one viewer may know, built field by field."""
