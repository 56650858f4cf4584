"""The production topology from locally installed programs, on loopback and in a scratch folder."""
