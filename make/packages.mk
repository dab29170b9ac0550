# The Debian package, the checks of every package as a user installs it, and the tests on Arm.
ARM_BUILD ?= build-aarch64
ARM_ROOT = $(abspath $(ARM_BUILD))/root

.PHONY: install deb test-packages test-aarch64 test-pins pins
test: test-pins

# `sudo cmake --install build` does the same for the whole system.
PREFIX ?= $(HOME)/.local
install: program
	cmake --install $(BUILD) --prefix $(PREFIX)

deb: program-with-page
	@$(NEED) dpkg-dev file
	cd $(BUILD) && cpack

test-packages: deb npm-package
	@$(NEED) $(WHEEL_PACKAGES) python3-pytest python3-pip python3-venv python3-wheel-whl mypy git g++ \
		zsh fish mandoc chromium-headless-shell
	DROPFOUR_BUILD=$(abspath $(BUILD)) CMAKE_BUILD_PARALLEL_LEVEL=$(JOBS) \
		$(PYTHON) -m pytest -q tests/packages

$(ARM_ROOT):
	scripts/unpack-foreign arm64 $@ libcmocka0 libcmocka-dev

test-aarch64: | $(ARM_ROOT)
	@$(NEED) cmake pkg-config gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
	PKG_CONFIG_SYSROOT_DIR=$(ARM_ROOT) \
	PKG_CONFIG_LIBDIR=$(ARM_ROOT)/usr/lib/aarch64-linux-gnu/pkgconfig \
		cmake -S . -B $(ARM_BUILD) --toolchain cmake/aarch64.cmake --log-level=WARNING \
		-DDROPFOUR_PROGRAM=OFF -DDROPFOUR_TESTS=ON -DDROPFOUR_WERROR=ON
	cmake --build $(ARM_BUILD) -j $(JOBS) -- --no-print-directory
	ctest --test-dir $(ARM_BUILD) -j $(JOBS) --output-on-failure --no-tests=error

# The pins borrow the program's test server.
PINS_ENV = $(PYTHON_TEST_ENV) PYTHONPATH=$(CURDIR)/bindings/python:$(CURDIR)/tests/cli

test-pins: program npm-package
	@$(NEED) python3 python3-pytest clang binutils
	$(PINS_ENV) $(PYTHON) -m pytest -q tests/pins

# Adds what is new in the public interface to tests/pins/*.txt. It never takes a line out.
pins:
	DROPFOUR_ADD_PINS=1 $(MAKE) --no-print-directory test-pins
