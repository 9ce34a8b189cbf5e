# Each target installs what it needs, into .venv and web/node_modules.
PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
# Debian keeps nginx in /usr/sbin, which is on root's path alone.
export PATH := $(BIN):$(PATH):/usr/sbin
# With it, each of the many processes that the tests start would compile every library anew.
unexport PYTHONDONTWRITEBYTECODE

TOOLS := .venv/.tools

.PHONY: run dev dev-server dev-page test pytest lint lint-python lint-page client system pins versions

# It installs only what playing needs. Flags go in ARGS: make run ARGS=--lan
run:
	@$(PYTHON) start.py $(ARGS)

# The page reloads when web/ changes, and the server when src/ does.
dev: $(TOOLS)
	$(PYTHON) -c 'import start; start.install_node_modules()'
	$(MAKE) --no-print-directory --jobs 2 dev-server dev-page

dev-server:
	$(BIN)/watchfiles --filter python "eldertable serve --no-browser --data .dev-data" src

dev-page:
	cd web && npm run dev

test: $(TOOLS)
	$(MAKE) --no-print-directory --jobs 3 lint pytest

# Three keep two cores busy, since the browser tests often wait for an animation.
pytest: $(TOOLS) system client
	$(BIN)/pytest --numprocesses 3 --dist worksteal

lint: lint-python lint-page

lint-python: $(TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports
	$(BIN)/mypy

# After the build, since both generate the client's types.
lint-page: client
	cd web && npm run check

client:
	$(PYTHON) -c 'import start; start.build()'

system:
	.ci/system-packages

# Installs and plays on the oldest and newest Python, and with the lowest versions declared.
versions: $(TOOLS) client
	$(BIN)/pytest tests/install/versions.py

# Run this after changing the dependencies in pyproject.toml.
pins: $(TOOLS)
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-annotate \
		--custom-compile-command "make pins" --all-extras --group dev pyproject.toml -o requirements.txt

# The extras and the tools for tests. uv is much the quicker, but only pip knows of a mirror in its
# own settings.
$(TOOLS): pyproject.toml requirements.txt
	@$(PYTHON) -c 'import start'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -c requirements.txt uv
	$(BIN)/uv pip install --quiet --python .venv -r requirements.txt \
	|| $(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt
	$(PYTHON) -c 'import start; start.install_packages()'
	touch $@
