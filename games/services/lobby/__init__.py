"""Bringing two players together, and keeping them apart."""
