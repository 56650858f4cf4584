"""How to run Tavlino in production. None of this is part of the installed package."""
