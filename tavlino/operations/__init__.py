"""What an operator runs and watches: the server, workers, health, metrics and backups."""
