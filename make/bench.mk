# The figures of docs/benchmarks.md, and the files in data/. PEER names prebuilt programs to time
# beside ours; COMPARE and SIZES pass options on, such as COMPARE="--threads 2 --only empty".
BOOK_GAMES ?= 200
# How much of begin-hard is also searched without the book.
BOOK_POSITIONS ?= 50
GAMES ?= 200
# Without the opening book, FROM_DISCS=12 skips the slow openings.
FROM_DISCS ?= 0
SERVE_SECONDS ?= 60
# The seconds, the seed and the sizes.
TUNE ?= 600 1 7x6
ROUNDS ?= 3

BENCHMARKS = bench-search bench-book bench-bot bench-elo bench-coach bench-plans bench-input bench-serve bench-games \
	bench-web
.PHONY: bench $(BENCHMARKS) bench-sizes bench-proofs tune-ordering puzzles course

##@ Benchmarks
bench: $(BENCHMARKS) ## All of these but the last two

bench-search: program ## The search, beside the programs in PEER
	$(BUILD)/dropfour bench
	$(PYTHON) bench/compare.py $(BUILD)/dropfour --size 7x6 8x7 10x6 9x7 8x8 \
		--peers $(PEER) $(COMPARE)

bench-book: program ## Verdicts with the opening book
	$(call build,native,bench_book)
	$(BUILD)/bench_book $(BOOK_GAMES)
	$(PYTHON) bench/book.py $(BUILD)/dropfour --count $(BOOK_POSITIONS)

bench-bot: program ## Each level against the one below
	$(call build,native,bench_tournament)
	$(BUILD)/bench_tournament $(GAMES) $(FROM_DISCS)

bench-elo: program ## The Elo of each strength
	$(NEED) python3 python3-numpy
	$(TEST_ENV) $(PYTHON) bench/elo.py

bench-coach: program ## Reviews
	$(call build,native,bench_reviews)
	$(BUILD)/bench_reviews $(GAMES) $(FROM_DISCS)

bench-plans: program ## How often a plan is found in a second, and how short it is
	$(call build,native,bench_plans)
	$(BUILD)/bench_plans $(GAMES)

bench-input: program ## Finding move orders, and batches
	$(NEED) time
	$(call build,native,bench_move_order)
	$(BUILD)/bench_move_order
	$(PYTHON) bench/batch.py $(BUILD)/dropfour

bench-serve: program ## The server under load
	$(NEED) python3 wrk
	$(PYTHON) bench/serve.py $(BUILD)/dropfour --seconds $(SERVE_SECONDS) $(SERVE_FLAGS)

bench-games: program ## A thousand games at once, alone and beside heavy analysis
	$(NEED) python3
	$(PYTHON) bench/games.py $(BUILD)/dropfour --folder $(BUILD)
	$(PYTHON) bench/games.py $(BUILD)/dropfour --folder $(BUILD) --searches 8
	$(PYTHON) bench/games.py $(BUILD)/dropfour --folder $(BUILD) --searches 8 --memory 64

bench-web: browser web program ## The engine and the page in a browser
	$(TEST_ENV) $(PLAYWRIGHT) --project=bench --workers 1

bench-sizes: program ## The empty board of each size
	$(PYTHON) bench/sizes.py $(BUILD)/dropfour $(SIZES)

bench-proofs: program ## What long proofs would cost, and what splitting one costs
	$(NEED) python3 parallel
	$(call build,native,bench_proof_cost)
	$(BUILD)/bench_proof_cost 12 7x6 6x7 8x5 7x7 8x6 8x7 9x6 9x7 8x8 10x7 9x8
	$(PYTHON) bench/split.py $(BUILD)/dropfour

##@ Generated data
puzzles: program ## data/puzzles.tsv
	$(BUILD)/dropfour puzzles --count 640 --seed 1 > $(BUILD)/puzzles.tsv
	mv $(BUILD)/puzzles.tsv data/puzzles.tsv

course: program ## data/course.tsv, in ROUNDS rounds; run it again to go on
	$(BUILD)/dropfour course --make $(BUILD)/course.journal --rounds $(ROUNDS) > $(BUILD)/course.tsv
	mv $(BUILD)/course.tsv data/course.tsv

tune-ordering: program ## The weights that order the search's moves
	$(call build,native,bench_tune_ordering)
	$(BUILD)/bench_tune_ordering $(TUNE)
