"""The site: settings, entry points, and whatever spans the apps."""
