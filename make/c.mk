# Tests and checks of the C code and the program.
C_PACKAGES = gcc libc6-dev cmake pkg-config libjansson-dev libmicrohttpd-dev
C_FILES = $(shell git ls-files '*.c' '*.h')

.PHONY: program build-tests test-c test-cli test-thorough lint-c
test: test-c test-cli
lint: lint-c

program:
	@$(NEED) $(C_PACKAGES)
	$(MAKE) --no-print-directory all

build-tests:
	@$(NEED) $(C_PACKAGES) libcmocka-dev
	cmake -S . -B $(BUILD) -DDROPFOUR_TESTS=ON $(CMAKE_FLAGS) --log-level=WARNING
	cmake --build $(BUILD) -j $(JOBS) -- --no-print-directory

test-c: build-tests
	ctest --test-dir $(BUILD) -j $(JOBS) --output-on-failure

test-cli: program
	@$(NEED) python3 python3-pytest parallel
	DROPFOUR=$(abspath $(BUILD))/dropfour $(PYTHON) -m pytest -q tests/cli

# The long forms of the solver's tests.
test-thorough:
	DROPFOUR_THOROUGH=1 $(MAKE) --no-print-directory test-c test-cli

lint-c: build-tests
	@$(NEED) clang-format clang-tidy
	@clang-format --dry-run -Werror $(C_FILES)
	run-clang-tidy -quiet -j $(JOBS) -p $(BUILD) '/(src|cli|tests|bench)/'
