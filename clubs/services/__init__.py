"""Writes, each with its policy. A refusal raises `clubs.refusals.ClubError`."""
