"""Making backups, restoring them, and starting on data that is damaged."""
