# Each target sets up what it needs in .venv, from the versions pinned in constraints.txt.
PYTHON ?= python3
BIN := .venv/bin
PIP := -m pip install --quiet --disable-pip-version-check -c constraints.txt
INSTALL := $(BIN)/python $(PIP)
NEWEST := 3.15
NEWEST_PYTHON ?= $(shell python$(NEWEST) -c 'import sys; print(sys.executable)' 2>/dev/null)

.PHONY: run test lint bench trials pictures openapi test-newest app app-windows smoke smoke-windows

run: .venv/run.stamp
	@$(BIN)/noc $(ARGS)

test: .venv/dev.stamp
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

# Without a browser, on the newest Python. NEWEST_PYTHON names it; or else micromamba fetches it.
test-newest: .venv-newest/dev.stamp
	.venv-newest/bin/pytest -n auto --dist worksteal --ignore tests/browser $(ARGS)

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/dev.stamp
	for name in odds verdict simulation tuner waste walls live reconnection startup home reading backup; do $(BIN)/python -m benchmarks.$$name || exit 1; done

trials: .venv/dev.stamp
	NOC_KILLS=200 $(BIN)/pytest tests/web/test_crash.py

pictures: .venv/dev.stamp
	$(BIN)/python -m tests.pictures

openapi: .venv/dev.stamp
	$(BIN)/python -m tests.openapi > docs/openapi.json

# From an environment of its own, so that none of the tests' libraries ends up in the app.
app: build/venv/app.stamp
	build/venv/bin/pyinstaller --noconfirm --log-level WARN --workpath build/app app/noc.spec

app-windows: build/venv/app.stamp
	app/windows.sh build

smoke: app .venv/dev.stamp
	$(BIN)/python -m tests.smoke dist/noc

smoke-windows: app-windows .venv/dev.stamp
	app/windows.sh smoke

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "noc needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/run.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e .
	@touch $@

.venv/dev.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e '.[dev]'
	@touch $@

build/venv/app.stamp: pyproject.toml constraints.txt
	$(PYTHON) -m venv build/venv
	build/venv/bin/python $(PIP) -e '.[app]'
	@touch $@

.venv-newest/bin/python:
	@if [ -n "$(NEWEST_PYTHON)" ]; then "$(NEWEST_PYTHON)" -m venv .venv-newest; \
	elif command -v micromamba >/dev/null; then \
		micromamba create --quiet --yes --prefix "$(CURDIR)/.venv-newest" -c conda-forge python=$(NEWEST) pip; \
	else echo "Python $(NEWEST) was not found: install it or micromamba, or name it in NEWEST_PYTHON" >&2; exit 1; fi

.venv-newest/dev.stamp: pyproject.toml constraints.txt | .venv-newest/bin/python
	.venv-newest/bin/python $(PIP) -e '.[dev]'
	@touch $@
