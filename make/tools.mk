# What the other targets need. scripts/need installs the missing Debian packages, and elsewhere
# names them.
NEED = @scripts/need
PROGRAM_LIBRARIES = libjansson-dev libmicrohttpd-dev libsqlite3-dev libpng-dev zlib1g-dev libmd-dev
CLANG_VERSION = $$(clang -dumpversion | cut -d. -f1)

.PHONY: c-tools clang-tools wasm-tools sanitizer-tools zig-tools npm-tools browser

c-tools:
	$(NEED) gcc libc6-dev cmake pkg-config $(PROGRAM_LIBRARIES)

clang-tools:
	$(NEED) clang cmake ninja-build

wasm-tools: clang-tools
	$(NEED) lld wasi-libc binaryen libclang-rt-$(CLANG_VERSION)-dev-wasm32

sanitizer-tools: c-tools clang-tools
	$(NEED) libcmocka-dev libclang-rt-$(CLANG_VERSION)-dev

zig-tools:
	$(NEED) cmake ninja-build
	@scripts/zig version >/dev/null

npm-tools: web/node_modules/.package-lock.json

web/node_modules/.package-lock.json: web/package-lock.json
	@command -v npm >/dev/null || scripts/need nodejs npm
	@printf '%s\n' v18.19 "$$(node -v)" | sort -CV || \
		{ echo "Building the site needs Node.js 18.19 or later, not $$(node -v)." >&2; exit 1; }
	@echo "Installing the npm packages of web/package-lock.json" >&2
	cd web && npm ci --no-audit --no-fund

browser:
ifdef CHROMIUM
	@command -v "$(CHROMIUM)" >/dev/null || \
		{ echo "CHROMIUM names $(CHROMIUM), but there is no such program." >&2; exit 1; }
else
	@command -v chromium-headless-shell >/dev/null || scripts/need chromium-headless-shell || \
		{ echo "Set CHROMIUM to a Chromium or Chrome that is installed here." >&2; exit 1; }
endif
