"""The text of the rules page. `tutorial.reference` puts it in order."""
