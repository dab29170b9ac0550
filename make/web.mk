# The WebAssembly engine, its npm package and the site.
WASM_PACKAGES = clang lld wasi-libc binaryen \
	libclang-rt-$$(clang -dumpversion | cut -d. -f1)-dev-wasm32
WASM_CC ?= clang
WASM_BUILD ?= build-wasm
WASM_SOURCES = $(wildcard bindings/wasm/*.c src/search/variants/portable*.c) \
	$(shell find src -name '*.c' -not -path 'src/bookgen/*' -not -path 'src/search/variants/*')
WASM_FLAGS = --target=wasm32-wasi -std=c11 -D_GNU_SOURCE -DNDEBUG -Iinclude -mbulk-memory \
	-msign-ext -mnontrapping-fptoint -Wall -Wextra -Wshadow -Wmissing-prototypes -Wvla -Wundef
WASM_LINK_FLAGS = --target=wasm32-wasi -mexec-model=reactor \
	-Wl,--stack-first,-z,stack-size=1048576,--strip-debug,--export=malloc,--export=free
ENGINE_ASSETS = bindings/js/assets

.PHONY: wasm wasm-tools web npm-package test-web test-wasm test-wasm-full \
	lint-web bench-web
test: test-wasm test-web
lint: lint-web
bench: bench-web

# $(1) is the build's name and $(2) its flags. Only code that searches is built for speed.
define wasm_build
$(WASM_BUILD)/$(1)/%.o: %.c make/web.mk
	@mkdir -p $$(@D)
	@$(WASM_CC) $(WASM_FLAGS) $(2) -MMD -MP $$(if $$(filter bindings/wasm/%,$$<),,-Isrc) \
		$$(if $$(filter src/search/% src/bot/%,$$<),-O3,-Oz) -c $$< -o $$@

$(ENGINE_ASSETS)/dropfour-$(1).wasm: $(WASM_SOURCES:%.c=$(WASM_BUILD)/$(1)/%.o)
	@echo "Linking $$@"
	@mkdir -p $$(@D)
	@$(WASM_CC) $(WASM_LINK_FLAGS) $$^ -o $(WASM_BUILD)/$(1).wasm
	@wasm-opt -O2 --strip-debug --strip-producers $(WASM_BUILD)/$(1).wasm -o $$@

-include $(WASM_SOURCES:%.c=$(WASM_BUILD)/$(1)/%.d)
endef
$(eval $(call wasm_build,simd,-msimd128))
$(eval $(call wasm_build,plain,))

wasm-tools:
	@$(NEED) clang
	@$(NEED) $(WASM_PACKAGES)

wasm: wasm-tools $(ENGINE_ASSETS)/dropfour-simd.wasm $(ENGINE_ASSETS)/dropfour-plain.wasm \
	$(patsubst data/%,$(ENGINE_ASSETS)/%,$(wildcard data/7x6.book))

$(ENGINE_ASSETS)/%.book: data/%.book
	cp $< $@

web/node_modules/.package-lock.json: web/package-lock.json
	@command -v npm >/dev/null || $(NEED) nodejs npm
	@echo "Installing the npm packages of web/package-lock.json" >&2
	cd web && npm ci --no-audit --no-fund

web: wasm web/node_modules/.package-lock.json
	cd web && npx vite build --logLevel warn

npm-package: wasm web/node_modules/.package-lock.json
	cd web && npx tsc -p ../bindings/js
	cp LICENSE bindings/js/
	mkdir -p $(BUILD)
	cd bindings/js && npm pack --silent --pack-destination $(abspath $(BUILD))

WEB_TEST_ENV = $(if $(DROPFOUR_POSITIONS),DROPFOUR_POSITIONS=$(abspath $(DROPFOUR_POSITIONS))) \
	DROPFOUR_BUILD=$(abspath $(BUILD))

test-wasm: npm-package
	cd web && $(WEB_TEST_ENV) npx playwright test --project engine

test-wasm-full: npm-package
	cd web && $(WEB_TEST_ENV) DROPFOUR_FULL=1 npx playwright test --project engine positions

test-web: web
	@$(NEED) chromium-headless-shell
	cd web && npx playwright test --project page

lint-web: wasm-tools web/node_modules/.package-lock.json
	@$(NEED) clang-tidy
	web/node_modules/.bin/biome ci --error-on-warnings
	cd web && npx tsc
	clang-tidy --quiet bindings/wasm/*.c -- $(WASM_FLAGS)

bench-web: web program
	@$(NEED) chromium-headless-shell
	cd web && $(WEB_TEST_ENV) npx playwright test --project bench --workers 1
