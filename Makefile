# `make run` starts Issen and `make test` tests it. Each sets up all that it needs, in .venv.

PYTHON ?= python3
BIN := .venv/bin
# Only these files are compiled, so only they call for another build.
COMPILED := $(shell grep -rl --include='*.py' '^\# mypyc: compiled' src)

.PHONY: run test lint clean

run: .venv/installed
	$(BIN)/issen serve $(ARGS)

test: .venv/installed .venv/tools .venv/browser node_modules/installed
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

lint: .venv/installed .venv/tools node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	node_modules/.bin/tsc -p .

clean:
	rm -rf .venv build node_modules src/issen/_native/sources.json
	find src -name '*.so' -delete

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Issen needs Python 3.11 or later. Name one: make PYTHON=python3.12"; exit 1; }
	@$(PYTHON) -m venv .venv || \
		{ rm -rf .venv; echo "On Debian or Ubuntu, first: sudo apt install python3-venv"; exit 1; }

.venv/installed: pyproject.toml setup.py src/issen/_native/tuning.py $(COMPILED) | $(BIN)/python
	@echo "Installing Issen and compiling its engine. This takes a few minutes."
	$(BIN)/python -m pip install --quiet --editable .
	@$(BIN)/python -m compileall -q src
	@touch $@

.venv/tools: pyproject.toml | .venv/installed
	$(BIN)/python scripts/set_up_tests.py packages
	@touch $@

.venv/browser: | .venv/tools
	$(BIN)/python scripts/set_up_tests.py browser
	@touch $@

node_modules/installed: package.json | .venv/tools
	$(BIN)/python scripts/set_up_tests.py node
	@touch $@
