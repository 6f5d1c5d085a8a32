PYTHON ?= python3
BIN := .venv/bin
PYTEST_FLAGS ?=
HOST := 127.0.0.1
PORT := 3000

.PHONY: run test test-all test-shipping check bench browser

run: .venv/.site  ## Serve the site at http://localhost:3000
	$(BIN)/rxgames serve --host $(HOST) --port $(PORT)

test: browser  ## Every test, with a server and a browser
	$(BIN)/pytest --served -n 2 --dist loadfile $(PYTEST_FLAGS)

test-all: browser  ## The same, with all the recorded games instead of a few
	$(BIN)/pytest --served -n 2 --dist loadfile --slow $(PYTEST_FLAGS)

test-shipping: browser  ## Install the wheel, export, and play on what comes out
	$(BIN)/pytest --served tests/shipping $(PYTEST_FLAGS)

check: .venv/.tools  ## Lint, format, types and imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PATH="$(CURDIR)/$(BIN):$$PATH" $(BIN)/pyright
	$(BIN)/lint-imports

bench: browser  ## Every benchmark, or those in ONLY="minesweeper load"
	$(BIN)/python -m benchmarks $(ONLY)

browser: .venv/.tools
	@{ command -v chromium || command -v chromium-browser || command -v google-chrome; } >/dev/null \
		|| $(BIN)/playwright install chromium

.venv/.site: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements.txt -e .
	touch $@

.venv/.tools: .venv/.site requirements-dev.txt
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@
