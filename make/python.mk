# The Python package, and the checks of all Python and shell code.
WHEEL_PACKAGES = gcc libc6-dev cmake python3-build python3-setuptools python3-wheel
PYTHON_FILES = $(shell git ls-files '*.py')
SHELL_FILES = $(shell git grep -lE '^.!/(usr/)?bin/(env )?(ba)?sh' -- ':!*.md' ':!*.py')
PYTHON_TEST_ENV = PYTHONPATH=$(CURDIR)/bindings/python DROPFOUR=$(abspath $(BUILD))/dropfour \
	DROPFOUR_LIBRARY=$(abspath $(firstword $(wildcard $(BUILD)/libdropfour.dylib) $(BUILD)/libdropfour.so))

.PHONY: wheel test-python lint-python lint-shell
test: test-python
lint: lint-python lint-shell

# The wheel is built from the source distribution, so both are known to work.
wheel:
	@$(NEED) $(WHEEL_PACKAGES)
	$(PYTHON) -m build --no-isolation --outdir $(BUILD)

test-python: program
	@$(NEED) python3 python3-pytest python3-numpy
	$(PYTHON_TEST_ENV) $(PYTHON) -m pytest -q tests/python

lint-python:
	@$(NEED) mypy python3-numpy
	scripts/ruff check $(PYTHON_FILES)
	scripts/ruff format --check $(PYTHON_FILES)
	$(PYTHON) -m mypy --strict $(filter-out tests/%,$(PYTHON_FILES))

lint-shell:
	@$(NEED) shellcheck
	shellcheck $(SHELL_FILES)
