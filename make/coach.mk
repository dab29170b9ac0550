# The bot and the coach. Without the opening book, add FROM_DISCS=12 to skip the slow openings.
GAMES ?= 200
FROM_DISCS ?= 0

.PHONY: build-coach-bench bench-bot bench-coach prove-coach puzzles
bench: bench-bot bench-coach

build-coach-bench: program
	cmake --build $(BUILD) -j $(JOBS) --target bench_tournament bench_reviews -- --no-print-directory

bench-bot: build-coach-bench
	$(BUILD)/bench_tournament $(GAMES) $(FROM_DISCS)

bench-coach: build-coach-bench
	$(BUILD)/bench_reviews $(GAMES) $(FROM_DISCS)

# The long forms of two tests.
prove-coach: build-tests
	DROPFOUR_REASON_POSITIONS=10000 $(BUILD)/tests/reason_test
	DROPFOUR_ALL_PUZZLES=1 $(BUILD)/tests/practice_test

puzzles: program
	$(BUILD)/dropfour puzzles --count 640 --seed 1 > $(BUILD)/puzzles.tsv
	mv $(BUILD)/puzzles.tsv data/puzzles.tsv
