# Fuzzing and benchmarks of input. `make fuzz FUZZ_SECONDS=600` is the long run.
FUZZ_BUILD ?= build-fuzz
FUZZ_SECONDS ?= 5
FUZZ_SEED ?= 1
FUZZ_TARGETS = $(addprefix fuzz-,moves grid json table book)

seeds_moves = $(addprefix tests/samples/,digits*.txt letters.txt cells*.txt link.txt)
seeds_grid = $(addprefix tests/samples/,grid*.txt bad*.txt uci.data)
seeds_json = $(addprefix tests/samples/,*.json grid-numpy.txt)
seeds_table = tests/samples/*.?sv
seeds_book = tests/data/*.book

.PHONY: fuzz build-fuzzers $(FUZZ_TARGETS) bench-input
fuzz: $(FUZZ_TARGETS)
bench: bench-input

build-fuzzers:
	@$(NEED) cmake clang libclang-rt-dev
	cmake -S . -B $(FUZZ_BUILD) -DCMAKE_C_COMPILER=clang -DDROPFOUR_FUZZ=ON \
		-DDROPFOUR_PROGRAM=OFF --log-level=WARNING
	cmake --build $(FUZZ_BUILD) -j $(JOBS) --target fuzzers -- --no-print-directory

$(FUZZ_TARGETS): fuzz-%: build-fuzzers
	mkdir -p $(FUZZ_BUILD)/corpus/$*
	cp $(seeds_$*) $(FUZZ_BUILD)/corpus/$*
	$(FUZZ_BUILD)/fuzz_$* $(FUZZ_BUILD)/corpus/$* -dict=tests/fuzz/words.dict -seed=$(FUZZ_SEED) \
		-max_total_time=$(FUZZ_SECONDS) -timeout=25 -verbosity=0 -print_final_stats=1 \
		-print_funcs=0 -artifact_prefix=$(FUZZ_BUILD)/$*-

bench-input: program
	@$(NEED) time
	cmake --build $(BUILD) -j $(JOBS) --target bench_move_order -- --no-print-directory
	$(BUILD)/bench_move_order
	$(PYTHON) bench/batch.py $(BUILD)/dropfour
