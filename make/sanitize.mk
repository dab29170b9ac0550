# The C tests again, built by Clang with warnings as errors, under the sanitizers.
SANITIZE_FLAGS = -DCMAKE_C_COMPILER=clang -DDROPFOUR_WERROR=ON -DCMAKE_C_FLAGS_RELEASE=-O2 \
	-DDROPFOUR_PAGE=
THREADED_TESTS = table_test search_test solver_test

.PHONY: sanitizer-tools test-asan test-tsan

sanitizer-tools:
	@$(NEED) clang
	@$(NEED) libclang-rt-$$(clang -dumpversion | cut -d. -f1)-dev

test-asan: sanitizer-tools
	$(MAKE) --no-print-directory test-c BUILD=build-asan \
		CMAKE_FLAGS="$(SANITIZE_FLAGS) -DDROPFOUR_SANITIZE=address,undefined"

test-tsan: sanitizer-tools
	@$(NEED) $(C_PACKAGES) libcmocka-dev
	cmake -S . -B build-tsan $(SANITIZE_FLAGS) -DDROPFOUR_SANITIZE=thread -DDROPFOUR_TESTS=ON \
		--log-level=WARNING
	cmake --build build-tsan -j $(JOBS) --target $(THREADED_TESTS) -- --no-print-directory
	ctest --test-dir build-tsan -j $(JOBS) --output-on-failure \
		-R "^($$(echo $(THREADED_TESTS) | tr ' ' '|'))$$"
