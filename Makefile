PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --no-compile
WITH_NODE := PATH="$(CURDIR)/$(BIN):$$PATH"
PYTEST_FLAGS ?=
WORKERS := -n 3 --dist loadfile --no-loadscope-reorder
HOST := 127.0.0.1
PORT := 3000
SECONDS := 180

# Where this is set, each of the many processes that the tests start compiles all that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run example test test-all test-shipping test-browsers check check-scripts bench fuzz browser

run: .venv/.site  ## Serve the site at http://localhost:3000
	$(BIN)/rxgames serve --host $(HOST) --port $(PORT)

example: .venv/.site  ## Play examples/connect_four at http://localhost:3000/connect-four
	$(BIN)/python -m examples.connect_four

test: browser  ## Every test, with a server and a browser
	$(BIN)/pytest --served $(WORKERS) $(PYTEST_FLAGS)

test-all: browser  ## The same, with all the recorded games instead of a few
	$(BIN)/pytest --served $(WORKERS) --slow $(PYTEST_FLAGS)

test-shipping: browser  ## Install the wheel, deploy to a stand-in, and play on what comes out
	$(BIN)/pytest --served -n 2 --dist loadfile tests/shipping $(PYTEST_FLAGS)

test-browsers: .venv/.tools  ## Play every game in Firefox and WebKit, where their drivers are installed
	$(BIN)/pytest --served tests/browsers $(PYTEST_FLAGS)

check: .venv/.tools check-scripts  ## Lint, format, types and imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(WITH_NODE) $(BIN)/pyright
	$(BIN)/lint-imports

check-scripts: .checks/node_modules/.installed  ## Lint, format and types of the scripts
	$(WITH_NODE) .checks/node_modules/.bin/biome check --error-on-warnings
	$(WITH_NODE) $(BIN)/python .checks/script_types.py

bench: browser  ## Every benchmark, or those in ONLY="minesweeper load"
	$(BIN)/python -m benchmarks $(ONLY)

fuzz: .venv/.tools  ## Fuzz every reader of users' input for SECONDS, or those in ONLY="sgf list"
	$(BIN)/pip install --quiet "atheris>=3"
	$(BIN)/python -m tests.fuzz.run $(SECONDS) $(ONLY)

browser: .venv/.tools
	@{ command -v chromium-headless-shell || command -v chromium || command -v chromium-browser \
		|| command -v google-chrome; } >/dev/null \
		|| $(BIN)/playwright install chromium

.venv/.site: requirements.txt pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(INSTALL) -r requirements.txt -e .
	touch $@

.venv/.tools: .venv/.site requirements-dev.txt
	$(INSTALL) -r requirements-dev.txt
	touch $@

.checks/node_modules/.installed: .checks/package-lock.json | .venv/.site
	cd .checks && $(WITH_NODE) npm ci --no-audit --no-fund --loglevel=error
	touch $@
