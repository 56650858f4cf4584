"""Real matches over the public protocol, against a private site on loopback."""
