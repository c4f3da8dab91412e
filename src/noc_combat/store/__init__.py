"""SQLite: the log of each fight, the library, seats and backups."""
