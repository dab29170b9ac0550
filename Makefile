# The front door: `make help` lists every target. CMake builds the C code, with one preset in
# CMakePresets.json for each kind of build. make/ has the tests, packages and benchmarks.
BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PYTHON ?= /usr/bin/python3
# Not ?=, since some shells export a HOST of their own.
HOST = 127.0.0.1
PORT ?= 4444
PREFIX ?= $(HOME)/.local

# $(call build,PRESET,TARGETS,OPTIONS) builds into build-PRESET, or natively into $(BUILD).
folder = $(if $(filter native,$(1)),$(BUILD),build-$(1))
configure = @cmake --preset $(1) -B $(folder) --no-warn-unused-cli $(3) $(CMAKE_FLAGS) >/dev/null
define build
$(configure)
cmake --build $(folder) -j $(JOBS) --target $(2)
endef

MAKEFLAGS += --no-print-directory
.NOTPARALLEL:
.PHONY: all run web wasm program program-with-page install clean help

##@ Building
all: ## build/dropfour and the libraries
	$(call build,native,program)

run: program-with-page ## Install what is missing, build, and serve the game on HOST and PORT
	$(BUILD)/dropfour serve --host $(HOST) --port $(PORT)

web: wasm npm-tools ## The static site, in web/dist
	cd web && npx vite build --logLevel warn

wasm: wasm-tools ## The WebAssembly engine, in bindings/js/assets
	$(call build,wasm,all)

program: c-tools all ## Like all, after installing what is missing

program-with-page: c-tools web
	$(call build,native,program)

install: program ## Install into PREFIX
	cmake --install $(BUILD) --prefix $(PREFIX)

clean: ## Remove every build folder
	rm -rf build build-*

help: ## This list
	@awk -F ':.*## ' '/^##@/ { print "\n" substr($$0, 5) } \
		/^[a-z0-9%-]+:.*## / { printf "  %-18s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

include make/tools.mk make/test.mk make/lint.mk make/packages.mk make/systems.mk make/bench.mk
