"""The course, the rules reference and practice."""
