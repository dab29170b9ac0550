WHEEL_PACKAGES = python3-build python3-setuptools python3-wheel
# Each is a wheel's tag, and the name of its preset.
PLATFORMS = manylinux_2_17_x86_64 manylinux_2_17_aarch64 win_amd64 macosx_11_0_arm64 \
	macosx_11_0_x86_64
WHEELS = $(PLATFORMS:%=wheel-%)
PACKAGE_TESTS = DROPFOUR_BUILD=$(abspath $(BUILD)) CMAKE_BUILD_PARALLEL_LEVEL=$(JOBS) $(PYTEST)

.PHONY: deb one-file wheel wheels $(WHEELS) npm-files npm-package package-tools test-packages

##@ Packages, written to build/
deb: program-with-page ## The Debian package
	$(NEED) dpkg-dev file
	cd $(BUILD) && cpack

one-file: c-tools web | build-static/libmicrohttpd/lib ## The program as one file for any Linux
	$(call build,static,dropfour)
	install -D build-static/dropfour $(BUILD)/dropfour-linux-$$(uname -m)

# Debian's own build needs GnuTLS, which it cannot link statically and the server does not use.
build-static/libmicrohttpd/lib:
	$(NEED) dpkg-dev
	rm -rf $(@D)
	scripts/unpack-debian source $(@D) libmicrohttpd
	cd $(@D) && ./configure --quiet --enable-silent-rules --prefix=$(abspath $(@D)) \
		--disable-shared --disable-https --disable-doc --disable-examples --disable-curl --disable-nls
	$(MAKE) --silent -C $(@D) -j $(JOBS) install

# A wheel is built from the source distribution, so that it holds nothing of an earlier build.
wheel: ## The Python package for this machine
	$(NEED) gcc libc6-dev cmake $(WHEEL_PACKAGES)
	$(PYTHON) -m build --no-isolation --outdir $(BUILD)

wheels: $(WHEELS) ## The Python package for Linux, Windows and macOS, in build/wheels

$(WHEELS): wheel-%: zig-tools
	$(NEED) $(WHEEL_PACKAGES)
	$(call build,$*,dropfour_shared)
	DROPFOUR_WHEEL_PLATFORM=$* DROPFOUR_WHEEL_LIBRARY=$(CURDIR)/build-$*/libdropfour.$(strip \
		$(if $(filter win%,$*),dll,$(if $(filter macos%,$*),dylib,so))) \
		$(PYTHON) -m build --no-isolation --outdir $(BUILD)/wheels >/dev/null

# npm itself makes this target when it installs from a git URL.
npm-files: wasm npm-tools
	cd web && npx tsc -p ../bindings/js
	node bindings/js/embed.mjs
	cp LICENSE bindings/js/

npm-package: npm-files ## The npm package
	mkdir -p $(BUILD)
	cd bindings/js && npm pack --silent --pack-destination $(abspath $(BUILD))

package-tools:
	$(NEED) $(WHEEL_PACKAGES) python3-pytest python3-pip python3-venv python3-wheel-whl mypy git g++ \
		zsh fish mandoc

test-packages: package-tools browser deb npm-package ## Install packages elsewhere, and run the examples
	$(PACKAGE_TESTS) tests/packages --ignore=tests/packages/slow
