PYTHON ?= python3
BIN := .venv/bin
RUNS := .venv/installed
TESTS := .venv/installed-dev
FONTS := .ci/fonts/node_modules/.package-lock.json
PYTEST := $(BIN)/python -m pytest -q --dist worksteal

# Without bytecode on disk, each test process would compile the whole project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve build test test-quick lint bench smoke browser prerequisites

serve: $(RUNS)
	$(BIN)/gripbook serve

build: $(RUNS)
	$(BIN)/gripbook build

test: browser
	$(PYTEST) -n 2

test-quick: $(TESTS)
	$(PYTEST) -n 2 -m "not slow"

lint: $(TESTS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	.ci/lint-web

bench: browser
	$(BIN)/python -m tests.benchmarks $(ONLY)

smoke: $(TESTS)
	$(BIN)/python -m pip install --quiet --editable '.[smoke]'
	@command -v xvfb-run >/dev/null || { echo "Install Debian's firefox-esr, webkit2gtk-driver and xvfb."; exit 1; }
	xvfb-run --auto-servernum $(BIN)/python -m pytest -v tests/browser/smoke.py

browser: $(TESTS) $(FONTS)
	@$(BIN)/python -m tests.browser.chromium

prerequisites:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
		|| { echo "Install Python 3.11 or later, or name yours: make PYTHON=python3.13"; exit 1; }
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null \
		|| { echo "Install Python's venv module (on Debian and Ubuntu: python3-venv)."; exit 1; }
	@command -v node >/dev/null && command -v npm >/dev/null \
		|| { echo "Install Node 18 or later, with npm: https://nodejs.org"; exit 1; }

$(RUNS): pyproject.toml | prerequisites
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

$(TESTS): $(RUNS)
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	@touch $@

$(FONTS): .ci/fonts/package-lock.json | prerequisites
	cd .ci/fonts && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
