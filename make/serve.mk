# The server, with the page built in.
PORT ?= 4444
SERVE_SECONDS ?= 60

.PHONY: run program-with-page terminal-tools test-page-serving bench-serve
test: test-page-serving
test-cli: terminal-tools
bench: bench-serve

# The program may have been built before the page was.
program-with-page: web
	$(MAKE) --no-print-directory program

run: program-with-page
	$(BUILD)/dropfour serve --port $(PORT)

terminal-tools:
	@$(NEED) tmux

test-page-serving: program-with-page
	@$(NEED) python3 python3-pytest
	DROPFOUR=$(abspath $(BUILD))/dropfour DROPFOUR_PAGE=web/dist \
		$(PYTHON) -m pytest -q tests/cli/test_serve_page.py

bench-serve: program
	@$(NEED) python3 wrk
	$(PYTHON) bench/serve.py $(BUILD)/dropfour --seconds $(SERVE_SECONDS) $(SERVE_FLAGS)
