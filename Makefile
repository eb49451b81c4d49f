# Every target does its own set-up. docs/develop/development.md describes them.

PYTHON ?= python3
BIN := .venv/bin
SITE_TOOLS := .venv/site.installed node_modules/.installed
TEST_TOOLS := .venv/test.installed node_modules/.installed
PYTEST := $(BIN)/python -m pytest --dist=worksteal

.PHONY: play watch site check test test-logic test-js lint format bench arena relays train strings release lock clean \
  browser has-python has-node

play: site
	@$(BIN)/python -m alkort.cli serve $(ARGS)

watch: $(TEST_TOOLS)
	@$(BIN)/python -m tools.site.watch $(ARGS)

site: $(SITE_TOOLS)
	@$(BIN)/python -m tools.site

check: $(TEST_TOOLS)
	@$(MAKE) --no-print-directory --jobs lint test-js test-logic

test-logic: $(TEST_TOOLS)
	$(PYTEST) --numprocesses=auto --maxprocesses=4 --ignore=tests/browser -m "not builds" $(ARGS)

test-js: $(TEST_TOOLS)
	node --test --test-timeout=30000 tests/js/*.test.mjs

# Browser tests often wait for a timer, so two cores have room for three.
test:
	@$(MAKE) --no-print-directory --jobs lint test-js site browser
	$(PYTEST) --numprocesses=3 $(ARGS)

lint: $(TEST_TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx biome check --error-on-warnings
	npx tsc

format: $(TEST_TOOLS)
	$(BIN)/ruff check --fix-only --quiet $(ARGS)
	$(BIN)/ruff format $(ARGS)
	npx biome check --write --no-errors-on-unmatched $(ARGS)

bench: site browser
	$(BIN)/python -m tools.bench $(ARGS)

arena: $(TEST_TOOLS)
	$(BIN)/python -m tools.bots.arena $(ARGS)

relays: $(SITE_TOOLS)
	$(BIN)/python -m tools.site.relays $(ARGS)

train: .venv-train/train.installed
	.venv-train/bin/python -m tools.bots.training $(ARGS)

strings: $(SITE_TOOLS)
	$(BIN)/python -m tools.strings $(ARGS)

release: $(TEST_TOOLS)
	$(BIN)/python -m tools.site.release

lock: | $(BIN)/pip
	$(BIN)/python -m pip install --quiet uv
	for name in site test train; do \
	  $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --custom-compile-command "make lock" \
	    requirements/$$name.in --output-file requirements/$$name.txt $(ARGS) || exit; \
	done

clean:
	rm -rf build dist

browser: .venv/test.installed
	@$(BIN)/python -m tools.testing.chromium

.venv/%.installed: requirements/%.txt | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --requirement $<
	@touch $@

# One pip at a time, also in a parallel make.
.venv/test.installed: | .venv/site.installed

.venv-train/train.installed: requirements/train.txt | .venv-train/bin/pip
	.venv-train/bin/python -m pip install --quiet --requirement $<
	@touch $@

$(BIN)/pip .venv-train/bin/pip: | has-python
	@$(PYTHON) -m venv $(@:/bin/pip=) >/dev/null 2>&1 || \
	  { echo "Python's venv module is needed (on Debian or Ubuntu: apt install python3-venv)." >&2; exit 1; }

node_modules/.installed: package-lock.json | has-node
	npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

has-python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
	  { echo "Python 3.11 or later is needed: install it, or name it with PYTHON=/path/to/python." >&2; exit 1; }

has-node:
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null && command -v npm >/dev/null || \
	  { echo "Node 20 or later, with npm, is needed: see https://nodejs.org/." >&2; exit 1; }
