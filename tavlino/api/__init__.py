"""`/api/v1/`: schemas and thin handlers over the services that the pages use."""
