# The opening book. BOOK_POSITIONS is how much of begin-hard is also searched without it.
BOOK_GAMES ?= 200
BOOK_POSITIONS ?= 50

.PHONY: bench-book
bench: bench-book

bench-book: program
	cmake --build $(BUILD) -j $(JOBS) --target bench_book -- --no-print-directory
	$(BUILD)/bench_book $(BOOK_GAMES)
	$(PYTHON) bench/book.py $(BUILD)/dropfour --count $(BOOK_POSITIONS)
