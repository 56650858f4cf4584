"""The course: one file of declarations for each lesson, as `docs/tutorial.md` describes."""
