# The search's benchmarks. PEER names prebuilt programs to time beside ours; COMPARE and SIZES pass
# options on, such as COMPARE="--threads 2 --only empty".
.PHONY: bench-search bench-sizes tune-ordering
bench: bench-search

bench-search: program
	$(BUILD)/dropfour bench
	$(PYTHON) bench/compare.py $(BUILD)/dropfour --peers $(PEER) $(COMPARE)

bench-sizes: program
	$(PYTHON) bench/sizes.py $(BUILD)/dropfour $(SIZES)

tune-ordering: program
	cmake --build $(BUILD) -j $(JOBS) --target bench_tune_ordering -- --no-print-directory
	$(BUILD)/bench_tune_ordering
