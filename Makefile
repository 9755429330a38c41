PYTHON ?= python3
BIN := .venv/bin
export RASA_TELEMETRY_ENABLED := false

.PHONY: run setup dev test lint bench pins reader

run: setup
	@exec $(BIN)/suspect serve $(ARGS)

# Both steps return at once when there is nothing to do.
setup:
	@$(PYTHON) -m suspect_app.runtime
	@$(BIN)/suspect setup

dev: setup
	@$(PYTHON) -m suspect_app.runtime --dev

test: dev
	$(BIN)/pytest $(ARGS)

lint: dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

bench: dev
	$(BIN)/python -m benchmarks $(ARGS)

# Retrains each network whose corpus has changed, in an environment of its own.
TRAINER := build/trainer

reader:
	$(PYTHON) -m venv $(TRAINER)
	$(TRAINER)/bin/pip install -q -r tools/reader/requirements.txt
	$(TRAINER)/bin/python -m tools.reader

PINS := suspect_app/runtime/requirements
COMPILE := .venv/tools/bin/uv pip compile -q --python-version 3.10 --no-header --no-annotate

pins: setup
	$(COMPILE) pyproject.toml $(PINS).in -o $(PINS).txt
	$(COMPILE) $(PINS)-dev.in -o $(PINS)-dev.txt
