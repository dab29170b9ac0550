FUZZ_SECONDS ?= 5
FUZZ_SEED ?= 1
THREADED_TESTS = table_test search_test solver_test

CTEST = ctest -j $(JOBS) --output-on-failure --no-tests=error --test-dir
PYTEST = $(PYTHON) -m pytest -q
PLAYWRIGHT = cd web && npx playwright test

# Where the tests find what was built.
TEST_ENV = export DROPFOUR_BUILD=$(abspath $(BUILD)) DROPFOUR=$(abspath $(BUILD))/dropfour \
	DROPFOUR_LIBRARY=$(abspath $(firstword $(wildcard $(BUILD)/*.dylib) $(BUILD)/libdropfour.so)) \
	$(if $(DROPFOUR_POSITIONS),DROPFOUR_POSITIONS=$(abspath $(DROPFOUR_POSITIONS))) \
	PYTHONPATH=$(CURDIR)/bindings/python:$(CURDIR)/tests/cli;

.PHONY: test test-tools build-tests test-c test-cli test-python test-pins pins test-wasm test-web \
	test-asan test-tsan fuzz build-fuzzers test-long test-thorough prove-coach test-wasm-full \
	test-walks test-browsers

##@ Testing
test: test-tools test-c test-cli test-python test-pins test-wasm test-web ## The next six

test-tools: c-tools wasm-tools npm-tools browser
	$(NEED) libcmocka-dev binutils python3 python3-pytest python3-numpy python3-jsonschema \
		parallel tmux nginx-light

build-tests: c-tools
	$(NEED) libcmocka-dev
	$(call build,native,all,-DDROPFOUR_TESTS=ON)

test-c: build-tests ## The library
	$(CTEST) $(BUILD)

test-cli: test-tools program-with-page ## The program and its server
	$(TEST_ENV) DROPFOUR_PAGE=web/dist $(PYTEST) tests/cli

test-python: program ## The Python package
	$(NEED) python3 python3-pytest python3-numpy
	$(TEST_ENV) $(PYTEST) tests/python

test-pins: program npm-package ## That the released interface and formats still hold
	$(NEED) python3 python3-pytest binutils
	$(TEST_ENV) $(PYTEST) tests/pins

test-wasm: npm-package ## The WebAssembly engine and the npm package
	$(TEST_ENV) $(PLAYWRIGHT) --project=engine

test-web: browser program-with-page ## The page, in Debian's Chromium or the one in CHROMIUM
	$(TEST_ENV) $(PLAYWRIGHT) --project=page

pins: ## Add what is new in the public interface to tests/pins
	DROPFOUR_ADD_PINS=1 $(MAKE) test-pins

test-asan: sanitizer-tools ## The library under ASan and UBSan
	$(call build,asan,c_tests)
	$(CTEST) build-asan --label-exclude fuzz

test-tsan: sanitizer-tools ## Its threads under TSan
	$(call build,tsan,$(THREADED_TESTS))
	$(CTEST) build-tsan -R "^($$(echo $(THREADED_TESTS) | tr ' ' '|'))$$"

build-fuzzers: sanitizer-tools
	$(call build,asan,fuzzers,-DDROPFOUR_FUZZ_SECONDS=$(FUZZ_SECONDS) -DDROPFOUR_FUZZ_SEED=$(FUZZ_SEED))

fuzz: build-fuzzers ## Each fuzzer for FUZZ_SECONDS
	$(CTEST) build-asan --label-regex fuzz

fuzz-%: build-fuzzers ## One of them, such as fuzz-grid
	$(CTEST) build-asan --verbose -R '^fuzz_$*$$'

##@ Long tests
test-long: test-thorough prove-coach test-wasm-full test-walks test-browsers lint-deep test-systems ## These, lint-deep and test-systems

test-thorough: ## The solver on many more positions
	DROPFOUR_THOROUGH=1 $(MAKE) test-c test-cli

prove-coach: build-tests ## The coach's reasons and every puzzle
	DROPFOUR_REASON_POSITIONS=10000 $(BUILD)/tests/reason_test
	DROPFOUR_ALL_PUZZLES=1 $(BUILD)/tests/practice_test

test-wasm-full: npm-package ## The WebAssembly engine on the whole public sets
	$(TEST_ENV) export DROPFOUR_FULL=1; $(PLAYWRIGHT) --project=engine positions

test-walks: browser web ## Forty random walks over the page's controls
	export DROPFOUR_WALKS=40; $(PLAYWRIGHT) --project=page walk

test-browsers: program-with-page ## The page's main flows in WebKit and Firefox
	$(NEED) webkit2gtk-driver firefox-esr xvfb xauth
	@scripts/geckodriver --version >/dev/null
	$(TEST_ENV) cd web && xvfb-run -a npx playwright test --project browsers --workers 1
