PYTHON ?= python3
BIN := .venv/bin
CATALOGUES := $(wildcard locale/*/LC_MESSAGES/*.po)

# The tests start hundreds of processes, and each would compile the site again.
test quick faults: export PYTHONDONTWRITEBYTECODE =

.PHONY: run engine test quick faults check-install lint format messages programs

run: .venv/.site
	$(BIN)/tavlino serve $(ARGS)

engine: .venv/.site
	@sh deploy/build-engine.sh $(BIN)/python

test: programs .venv/.tools
	@if command -v npm >/dev/null; then $(MAKE) --no-print-directory node_modules/.tools; fi
	$(BIN)/pytest -n 3 --dist loadfile --no-loadscope-reorder $(ARGS)

quick: .venv/.tools
	$(BIN)/pytest -n 2 -q -m "not slow" $(ARGS)

# About half an hour.
faults: programs .venv/.tools
	FAULTS=200 $(BIN)/pytest -s tests/production/test_freezes.py -k seeded

# Installs the wheel, and the last commit, each into a new environment, and plays on both.
check-install: .venv/.tools
	$(BIN)/python -m tests.check_install

lint: programs .venv/.tools node_modules/.tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tests.release.names
	npx eslint .
	npx tsc
	npx stylelint static/css
	npx prettier --check --log-level warn "static/**/*.{js,css}" "tests/js/*.js"
	$(BIN)/tavlino makemigrations --check --dry-run --settings tests.settings
	sh locale/catalogues.sh check

format: .venv/.tools node_modules/.tools
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .
	npx prettier --write --log-level warn "static/**/*.{js,css}" "tests/js/*.js"

messages: .venv/.tools
	sh locale/catalogues.sh update
	$(BIN)/python locale/build_hook.py

programs:
	@sh tests/install-programs.sh

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tavlino needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

# Installing also compiles the translations.
.venv/.site: requirements.txt pyproject.toml $(CATALOGUES) | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@sh deploy/build-engine.sh $(BIN)/python
	@touch $@

.venv/.tools: pyproject.toml | .venv/.site
	$(BIN)/python -m pip install --quiet 'pip>=25.1'
	$(BIN)/python -m pip install --quiet --group dev
	@touch $@

node_modules/.tools: package.json
	npm install --no-package-lock --no-audit --no-fund --loglevel error
	@touch $@

-include deploy/stack.mk
