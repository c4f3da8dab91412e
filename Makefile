# Each target sets up what it needs in .venv, from the versions pinned in constraints.txt.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test lint bench trials openapi

run: .venv/run.stamp
	@$(BIN)/noc $(ARGS)

test: .venv/dev.stamp
	$(BIN)/pytest -n auto $(ARGS)

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/dev.stamp
	for name in odds simulation live startup reading; do $(BIN)/python -m benchmarks.$$name || exit 1; done

trials: .venv/dev.stamp
	NOC_KILLS=200 $(BIN)/pytest tests/web/test_crash.py

openapi: .venv/dev.stamp
	$(BIN)/python -m tests.openapi > docs/openapi.json

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "noc needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/run.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e .
	@touch $@

.venv/dev.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e '.[dev]'
	@touch $@
