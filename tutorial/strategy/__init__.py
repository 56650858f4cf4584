"""The strategy course: one file for each lesson, as `docs/tutorial.md` describes."""
