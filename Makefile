PYTHON ?= python3
BIN := .venv/bin
export PYTHON
# The tests start hundreds of processes, and each would compile every library anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo setup test test-quick test-long test-packages test-image test-podman5 test-podman5-image test-programs test-projects lint format xterm lock picture

## Set up what is missing, then have the starter model do a real task.
demo: setup
	$(BIN)/codriver run "Make a folder called report, then save the list of user names in /etc/passwd to report/users.txt" \
		--verify 'cut -d: -f1 /etc/passwd | sort | diff - <(sort report/users.txt)'

setup: .venv/installed
	@scripts/system-packages
	@$(BIN)/codriver image build
	@$(BIN)/codriver model pull

PYTEST = $(BIN)/pytest -q -p tests.support.progress
QUICK_TESTS = $(PYTEST) -n 2 --dist worksteal -m "not integration"

## Needs no podman, tmux, Chromium or model.
test-quick: .venv/installed-dev
	$(QUICK_TESTS)

## A model's threads crawl while anything else has the cores, so its tests run alone.
test: test-image test-podman5 test-programs
	$(QUICK_TESTS)
	$(PYTEST) -n 4 --dist worksteal -m "integration and not model$(if $(CODRIVER_TEST_LONG),, and not long)"
	$(PYTEST) -m model

## The same, with the tests marked long, every built-in task, more kills and orders of commands, and the starter's real pull.
test-long: test-projects
	CODRIVER_TEST_LONG=1 $(MAKE) test

test-packages: .venv/installed-dev
	@scripts/system-packages test

test-image: test-packages
	$(BIN)/codriver image build
	@.ci/rootless-setup

## What a Kali user has, in stores of its own.
WITH_PODMAN5 = folder=$$($(BIN)/python .ci/install-podman) && PATH=$$folder:$$PATH

test-podman5-image: test-packages
	$(WITH_PODMAN5) $(BIN)/codriver image build --base debian-testing

test-podman5: test-podman5-image test-image
	@$(WITH_PODMAN5) .ci/rootless-setup

test-programs: test-packages
	$(BIN)/codriver model pull starter-360m --private
	$(BIN)/python .ci/install-llama-server
	$(BIN)/python .ci/install-harbor

## The tests themselves download nothing.
test-projects: .venv/installed-dev
	@$(BIN)/python -c 'from bench import suite; from bench.tasks import downloads; downloads.fetch_all(suite.load_suite(*suite.BUILT_IN))'

lint: .venv/installed-dev node_modules/.linted
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

NODE_BIN := node_modules/.bin
PAGES := $(shell find harness -name vendor -prune -o -type f '(' -name '*.js' -o -name '*.css' ')' -print)

## The folders count too: a file that goes away can break an import.
node_modules/.linted: $(PAGES) $(sort $(dir $(PAGES))) eslint.config.js tsconfig.json node_modules/.installed
	$(NODE_BIN)/eslint --max-warnings 0 $(filter %.js,$(PAGES))
	$(NODE_BIN)/tsc
	@$(NODE_BIN)/prettier --log-level warn --check $(PAGES) || { echo "Run: make format"; exit 1; }
	@touch $@

format: .venv/installed-dev node_modules/.installed
	$(BIN)/ruff format --quiet .
	@$(NODE_BIN)/prettier --log-level warn --write $(PAGES)

## Ship the newest release of xterm.js and its add-ons.
xterm: node_modules/.installed
	npm install --save-dev --save-exact $(patsubst node_modules/%,%@latest,$(wildcard node_modules/@xterm/*))
	scripts/vendor-xterm

## Draw the README's picture from a real room with the starter model.
picture: setup test-packages
	$(BIN)/python -m docs.room_picture

## Pin every dependency again, after a change to pyproject.toml.
lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --group dev \
		--no-header --no-annotate pyproject.toml --output-file requirements.lock

$(BIN)/uv:
	@scripts/system-packages
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("codriver needs Python 3.11 or newer. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint requirements.lock uv

.venv/installed: pyproject.toml requirements.lock | $(BIN)/uv
	$(BIN)/uv pip install --python $(BIN)/python --constraints requirements.lock --editable .
	@touch $@

.venv/installed-dev: pyproject.toml requirements.lock | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --requirements requirements.lock --editable .
	@touch $@ .venv/installed

node_modules/.installed: package-lock.json | $(if $(shell command -v npm),,test-packages)
	npm ci --loglevel error --ignore-scripts --no-audit --no-fund
	@touch $@
