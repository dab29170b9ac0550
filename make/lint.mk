C_FILES = $(shell git ls-files '*.c' '*.h')
PYTHON_FILES = $(shell git ls-files '*.py')
SHELL_FILES = $(shell git grep -lE '^.!/(usr/)?bin/(env )?(ba)?sh' -- ':!*.md' ':!*.py')
DEEP_ANALYSIS = {InheritParentConfig: true, ExtraArgs: [-Xclang, -analyzer-config, -Xclang, max-nodes=40000]}

.PHONY: lint lint-layers lint-c lint-web lint-python lint-shell lint-deep

##@ Linting
lint: lint-layers lint-c lint-web lint-python lint-shell ## The next five

lint-layers: ## That there is no circle of includes or imports, and that folders keep their order
	$(NEED) python3
	$(PYTHON) scripts/layers.py

lint-c: c-tools ## clang-format and clang-tidy
	$(NEED) clang-format clang-tidy libcmocka-dev ninja-build
	$(call configure,lint,,)
	@clang-format --dry-run -Werror $(C_FILES)
	run-clang-tidy -quiet -j $(JOBS) -p build-lint $(TIDY_FLAGS) '/(src|cli|server|tests|bench)/'

lint-web: npm-tools wasm ## Biome, tsc, and clang-tidy on the WebAssembly exports
	$(NEED) clang-tidy
	run-clang-tidy -quiet -j $(JOBS) -p build-wasm '/bindings/wasm/'
	web/node_modules/.bin/biome ci --error-on-warnings
	cd web && npx tsc

lint-python: ## Ruff and mypy
	$(NEED) mypy python3-numpy
	scripts/ruff check $(PYTHON_FILES)
	scripts/ruff format --check $(PYTHON_FILES)
	$(PYTHON) -m mypy --strict $(filter-out tests/%,$(PYTHON_FILES))

lint-shell: ## ShellCheck
	$(NEED) shellcheck
	shellcheck $(SHELL_FILES)

lint-deep: ## lint-c, with the analyzer following four times as many steps
	$(MAKE) lint-c TIDY_FLAGS="-config='$(DEEP_ANALYSIS)'"
