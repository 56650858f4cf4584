.PHONY: stack

# PostgreSQL, Redis, two servers, the workers, beat and nginx, from installed programs.
stack: .venv/.site
	$(BIN)/python -m deploy.local $(ARGS)
