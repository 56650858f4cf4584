"""Match files, notation and position IDs."""
