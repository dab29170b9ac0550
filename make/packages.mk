WHEEL_PACKAGES = gcc libc6-dev cmake python3-build python3-setuptools python3-wheel

.PHONY: deb wheel npm-package test-packages

##@ Packages, written to build/
deb: program-with-page ## The Debian package
	$(NEED) dpkg-dev file
	cd $(BUILD) && cpack

# The wheel is built from the source distribution, so both are known to work.
wheel: ## The Python package for this machine
	$(NEED) $(WHEEL_PACKAGES)
	$(PYTHON) -m build --no-isolation --outdir $(BUILD)

npm-package: wasm npm-tools ## The npm package
	cd web && npx tsc -p ../bindings/js
	node bindings/js/embed.mjs
	cp LICENSE bindings/js/
	mkdir -p $(BUILD)
	cd bindings/js && npm pack --silent --pack-destination $(abspath $(BUILD))

test-packages: deb npm-package browser ## Install those three outside the checkout and run the examples
	$(NEED) $(WHEEL_PACKAGES) python3-pytest python3-pip python3-venv python3-wheel-whl mypy git g++ \
		zsh fish mandoc
	DROPFOUR_BUILD=$(abspath $(BUILD)) CMAKE_BUILD_PARALLEL_LEVEL=$(JOBS) $(PYTEST) tests/packages
