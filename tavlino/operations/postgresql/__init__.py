"""Django's PostgreSQL backend, with settings that also work through a transaction pooler."""
