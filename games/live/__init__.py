"""Channels consumers and the wire format."""
