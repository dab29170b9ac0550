# The front door. CMake does the building; each file in make/ adds one part's targets.
BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PYTHON ?= /usr/bin/python3
NEED = scripts/need

.DEFAULT_GOAL := all
.NOTPARALLEL:
.PHONY: all test test-long lint bench clean

all:
	cmake -S . -B $(BUILD) $(CMAKE_FLAGS) --log-level=WARNING
	cmake --build $(BUILD) -j $(JOBS) --target program -- --no-print-directory

test-long: test-aarch64 test-thorough prove-coach test-wasm-full

clean:
	rm -rf build build-*

include $(sort $(wildcard make/*.mk))
