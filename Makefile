# Every command sets up what it needs under build/, node_modules/ and target/.

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
FILE ?= README.md
PYTHON ?= python3
export FILE ONLY

# `make test` builds the engine with its assertions on. Everything else uses the tuned build.
PROFILE ?= release
OUT = target/$(PROFILE:dev=debug)
export PROFILE OUT
SYSTEM := $(shell uname -s | tr A-Z a-z)
PLATFORM := $(SYSTEM)-$(shell uname -m)
# With the whole workspace, every target has the same features, and so shares one build of the engine.
BUILD = cargo build -q --locked --profile $(PROFILE) --workspace
EXAMPLES := --bin word-count --bin crawler
BENCHMARKS := --bin bench --bin operators --bin io-rows --bin probes
VENV := build/venv/bin
CFLAGS := -std=c23 -O2 -g -Wall -Wextra -Werror
C_PREFIX := build/crossflux-c-$(VERSION)
C_LINK := -I$(C_PREFIX)/include -L$(C_PREFIX)/lib -lcrossflux -Wl,-rpath,'$(CURDIR)/$(C_PREFIX)/lib'
JAVAC := javac -Xlint:all -Werror -cp build/crossflux.jar
MVN := MAVEN_OPTS="$$MAVEN_OPTS -Djansi.noreset=true" mvn -B -q
export PYO3_PYTHON := $(CURDIR)/$(VENV)/python

.PHONY: demo test lint check check-products check-python tck fuzz packages bench generate bindings runners examples benchmarks tools clean
.NOTPARALLEL:
.DELETE_ON_ERROR:
MAKEFLAGS += --no-print-directory

demo:
	@test -r "$$FILE" -a ! -d "$$FILE" || { echo "make demo: cannot read the file $$FILE" >&2; exit 1; }
	@$(MAKE) -s examples >&2
	@scripts/demo.sh "$$FILE"

# What the later steps need is built in the processor time that the first tests leave.
test: PROFILE := dev
test: lint
	$(MAKE) runners
	{ nice -n 19 cargo test -q --workspace --locked --no-run && nice -n 19 $(BUILD) $(EXAMPLES) $(BENCHMARKS); } & \
		$(MAKE) -o runners check && wait $$! || { kill $$! 2>/dev/null; exit 1; }
	$(MAKE) check-products

# The examples, the benchmarks, the packages and the docs' samples. The packages come last, since maturin makes the build stale.
check-products: examples benchmarks
	@scripts/install-tools.sh chromium nats-server redis-server
	$(VENV)/pytest tests/release --ignore tests/release/test_packages.py
	$(MAKE) packages
	$(VENV)/pytest tests/release/test_packages.py

# The edit-test loop. K picks tests by name: `make check K=zip`.
check: PROFILE := dev
check: runners
	@scripts/check-tools.sh "$(PYTHON)" tests
	@scripts/install-tools.sh curl openssl nats-server
	$(VENV)/pytest --ignore tests/release $(if $(K),-k "$(K)")
ifndef K
	cargo test --workspace --locked
	node --expose-gc --test bindings-node/test/*.test.mjs
	mvn -B -f bindings-jvm test
	$(MAKE) PROFILE=dev tck
endif

# The Flow TCK, and the tests with other libraries. K picks verifications by name: `make tck K=zip`.
tck: bindings build/tck/jars
	$(JAVAC):'build/tck/jars/*' -Xlint:-path -proc:none -d build/tck/classes tests/jvm/tck/*.java tests/jvm/interop/*.java
	java --enable-native-access=ALL-UNNAMED -cp 'build/crossflux.jar:build/tck/classes:build/tck/jars/*' tck.Main $(K)
	java --enable-native-access=ALL-UNNAMED -cp 'build/crossflux.jar:build/tck/classes:build/tck/jars/*' org.testng.TestNG -usedefaultlisteners false -log 2 -testclass interop.Interop

# The Python tests and scenarios on another interpreter: `make check-python WITH=python3.15t`.
check-python: OTHER := build/python-$(notdir $(WITH))
check-python: tools
	$(WITH) -m venv --clear $(OTHER)
	$(OTHER)/bin/pip install -q $$(grep -E '^(pytest|uvloop)\b' requirements-dev.txt)
	env -u PYO3_PYTHON CARGO_TARGET_DIR=$(OTHER)-target $(VENV)/maturin build -q --locked -m bindings-python/Cargo.toml -i $(OTHER)/bin/python -o $(OTHER)
	$(OTHER)/bin/pip install -q $(OTHER)/*.whl
	$(OTHER)/bin/pytest bindings-python/tests
	$(OTHER)/bin/pytest tests/test_scenarios.py -k python

# Compares random pipelines with Project Reactor, for that long.
fuzz:
	$(MAKE) PROFILE=dev runners
	$(VENV)/python tests/fuzz.py $(or $(SECONDS),60)

lint: tools
	cargo run -q --locked -p crossflux-codegen -- --check
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --locked -- -D warnings
	$(VENV)/ruff check
	$(VENV)/ruff format --check -q
	$(VENV)/mypy
	npx tsc -p bindings-node --noEmit
	npx eslint

packages: bindings
	rm -rf dist && mkdir dist
	$(VENV)/maturin build -q --profile $(PROFILE) --locked -m bindings-python/Cargo.toml -i $(VENV)/python -o dist
	npm pack --silent --ignore-scripts --pack-destination dist
	cp build/crossflux.jar dist/crossflux-$(VERSION).jar
	$(MVN) -f bindings-jvm source:jar-no-fork javadoc:jar
	cp $(addprefix bindings-jvm/target/crossflux-$(VERSION)-,sources.jar javadoc.jar) dist
	tar -czf dist/crossflux-c-$(VERSION)-$(PLATFORM).tar.gz --owner=0 --group=0 -C build crossflux-c-$(VERSION)

bench: benchmarks
	@scripts/install-tools.sh wrk nats-server redis-server
	$(VENV)/python benches/run.py

generate:
	cargo run -q -p crossflux-codegen

clean:
	rm -rf build dist target node_modules bindings-node/lib bindings-jvm/target
	rm -f bindings-python/python/crossflux/*.so

tools:
	@scripts/check-tools.sh "$(PYTHON)"
	@$(MAKE) -s build/venv/ready node_modules/.package-lock.json

build/venv/ready: requirements-dev.txt
	$(PYTHON) -m venv --clear build/venv
	$(VENV)/pip install -q -r $<
	echo '$(CURDIR)/bindings-python/python' > "$$($(VENV)/python -c 'import site; print(site.getsitepackages()[0])')/crossflux.pth"
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --silent --ignore-scripts

# Cargo knows what is stale. `install -C` leaves an unchanged library's time alone, so that make does too.
bindings: tools
	$(BUILD) --lib
	install -CD $(OUT)/libcrossflux_python.so bindings-python/python/crossflux/_native.so
	install -CD $(OUT)/libcrossflux_node.so bindings-node/lib/crossflux.$$(node -p 'process.platform + "-" + process.arch').node
	install -CD $(OUT)/libcrossflux_jvm.so build/jvm-native/$(PLATFORM)/libcrossflux_jvm.so
	install -CD $(OUT)/libcrossflux_c.so $(C_PREFIX)/lib/libcrossflux.so.0
	ln -sf libcrossflux.so.0 $(C_PREFIX)/lib/libcrossflux.so
	install -CD -m 644 $(OUT)/libcrossflux_c.a $(C_PREFIX)/lib/libcrossflux.a
	install -CD -m 644 bindings-c/include/crossflux.h $(C_PREFIX)/include/crossflux.h
	install -CD -m 644 LICENSE $(C_PREFIX)/LICENSE
	mkdir -p $(C_PREFIX)/lib/pkgconfig
	sed 's/@VERSION@/$(VERSION)/' bindings-c/crossflux.pc.in > $(C_PREFIX)/lib/pkgconfig/crossflux.pc
	$(MAKE) -s bindings-node/lib/index.js build/crossflux.jar

bindings-node/lib/index.js: $(wildcard bindings-node/src/*.ts bindings-node/src/*/*.ts) bindings-node/tsconfig.json
	npx tsc -p bindings-node

build/crossflux.jar: $(shell find bindings-jvm/src/main -type f) bindings-jvm/pom.xml $(wildcard build/jvm-native/*/*)
	$(MVN) -f bindings-jvm package -Dmaven.test.skip -Dmaven.jar.forceCreation
	cp bindings-jvm/target/crossflux-$(VERSION).jar $@

runners: bindings build/tck/jars build/applications/jars
	$(BUILD) --bin scenario-runner --bin io-peer --bin feed-peer --bin graph-peer --bin crossflux
	mkdir -p build/tests
	$(CC) $(CFLAGS) tests/runners/runner.c -o build/tests/scenario-runner $(C_LINK)
	$(CC) $(CFLAGS) bindings-c/tests/ownership.c -o build/tests/ownership $(C_LINK)
	$(CC) $(CFLAGS) bindings-c/tests/threads.c -o build/tests/threads -pthread $(C_LINK)
	$(CC) $(CFLAGS) tests/io/peers/peer.c -o build/tests/io-peer $(C_LINK)
	$(CC) $(CFLAGS) tests/feeds/peers/peer.c -o build/tests/feed-peer -pthread $(C_LINK)
	$(CC) $(CFLAGS) tests/graphs/peers/peer.c -o build/tests/graph-peer $(C_LINK)
	$(JAVAC) -d build/tests tests/runners/Runner.java $(wildcard tests/*/peers/*.java)
	mkdir -p build/oracle
	sed -f tests/jvm/oracle/imports.sed tests/runners/Runner.java > build/oracle/Runner.java
	javac -Xlint:all,-path -Werror -proc:none -cp 'build/tck/jars/*' -d build/oracle build/oracle/Runner.java tests/jvm/oracle/VirtualClock.java

examples: bindings build/applications/jars
	$(BUILD) $(EXAMPLES)
	install -CD $(OUT)/word-count build/examples/word-count-rust
	$(CC) $(CFLAGS) examples/c/word_count.c -o build/examples/word-count-c $(C_LINK)
	install -CD $(OUT)/crawler build/examples/crawler-rust
	$(CC) $(CFLAGS) examples/c/crawler.c -o build/examples/crawler-c -pthread $(C_LINK)
	$(CC) $(CFLAGS) examples/c/feed_lines.c -o build/examples/feed-lines-c -pthread $(C_LINK)
	$(JAVAC) -d build/examples examples/java/*.java

benchmarks: bindings build/bench/jars
	$(BUILD) $(BENCHMARKS)
	$(CC) $(CFLAGS) benches/c/bench.c -o build/bench/bench-c-shared $(C_LINK)
	$(CC) $(CFLAGS) benches/c/bench.c -o build/bench/bench-c-static -I$(C_PREFIX)/include $(C_PREFIX)/lib/libcrossflux.a -lpthread -ldl -lm
	$(CC) $(CFLAGS) benches/io/rows.c -o build/bench/io-rows-c $(C_LINK)
	$(JAVAC):'build/bench/jars/*' -Xlint:-path,-classfile -proc:none -d build/bench/io benches/io/Rows.java
	$(CC) $(CFLAGS) benches/feeds/rows.c -o build/bench/feed-rows-c $(C_LINK)
	$(JAVAC):'build/bench/jars/*' -Xlint:-path,-classfile -proc:none -d build/bench/feeds benches/feeds/FeedRows.java
	$(CC) $(CFLAGS) benches/probes/probes.c -o build/bench/probes-c $(C_LINK)
	$(JAVAC):'build/bench/jars/*' -Xlint:-path,-classfile -proc:none -d build/bench/programs benches/probes/*.java benches/applications/*.java
	rm -rf build/bench/java
	javac -Xlint:all,-processing -Werror -cp 'build/crossflux.jar:build/bench/jars/*' -d build/bench/java \
		-processor org.openjdk.jmh.generators.BenchmarkProcessor benches/java/bench/*.java
	$(JAVAC) -d build/bench/operators/ours benches/operators/Operators.java
	sed -f tests/jvm/oracle/imports.sed benches/operators/Operators.java > build/bench/Operators.java
	javac -proc:none -cp 'build/bench/jars/*' -d build/bench/operators/peer build/bench/Operators.java

build/bench/jars: benches/java/pom.xml
build/tck/jars: tests/jvm/pom.xml
build/applications/jars: tests/jvm/applications/pom.xml
build/bench/jars build/tck/jars build/applications/jars:
	rm -rf $@
	$(MVN) -f $^ dependency:copy-dependencies -DoutputDirectory='$(CURDIR)/$@'
