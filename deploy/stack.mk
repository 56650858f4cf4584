.PHONY: stack check-install

# PostgreSQL, Redis, two servers, the workers, beat and nginx, from installed programs.
stack: .venv/.site
	$(BIN)/python -m deploy.local $(ARGS)

# Installs the wheel, and the last commit, each into a new environment, and plays on both.
check-install: .venv/.tools
	$(BIN)/python -m deploy.check_install
