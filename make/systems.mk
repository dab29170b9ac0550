BARE_ROOTS ?= build-bare
BARE_RELEASES ?= bookworm trixie
BARE_TARGETS ?= run test

ARM_PACKAGES = libc6-dev-arm64-cross qemu-user
WINE = WINEPREFIX=$(CURDIR)/build-wine WINEDEBUG=-all

.PHONY: test-systems check-macos test-aarch64 test-windows test-portable test-bare

##@ Other systems
test-systems: check-macos test-aarch64 test-windows test-portable ## The next four

# Only the libraries' own headers are copied, so that no header of Linux can stand in.
check-macos: c-tools zig-tools ## That the program compiles for macOS
	@mkdir -p build-macos
	@dpkg-query --listfiles $(PROGRAM_LIBRARIES) | grep '^/usr/include/.*\.h$$' | \
		xargs cp --parents --preserve=timestamps --target-directory=build-macos
	$(call build,macos,$$(ninja -C build-macos -t inputs dropfour | grep '\.o$$' || echo no-objects))

test-aarch64: | build-aarch64/root ## The library for 64-bit Arm, under qemu-user
	$(NEED) cmake ninja-build pkg-config gcc-aarch64-linux-gnu $(ARM_PACKAGES)
	$(call build,aarch64,all)
	$(CTEST) build-aarch64

build-aarch64/root:
	scripts/unpack-debian arm64 $@ libcmocka0 libcmocka-dev

test-windows: zig-tools | build-win_amd64/cmocka ## The library for Windows, under Wine
	$(NEED) wine wine64
	$(call build,win_amd64,c_tests,-DDROPFOUR_TESTS=ON)
	$(WINE) wineboot --init
	$(WINE) $(CTEST) build-win_amd64

build-win_amd64/cmocka:
	$(NEED) dpkg-dev
	scripts/unpack-debian source $@ cmocka

test-portable: package-tools wheels one-file ## The wheels, the source package, one file, npm from git
	$(NEED) wine wine64 llvm $(ARM_PACKAGES)
	$(WINE) $(PACKAGE_TESTS) tests/packages/slow

test-bare: ## As root: make run and make test on a bare Debian 12 and 13
	$(NEED) debootstrap git curl
	for release in $(BARE_RELEASES); do \
		scripts/bare-machine $(BARE_ROOTS) $$release $(BARE_TARGETS) || exit; \
	done
