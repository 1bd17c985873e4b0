SWIFT ?= swift
# Passed to every `swift build` and `swift test`.
SWIFT_FLAGS ?=
PREFIX ?= /usr/local

DEBIAN_PACKAGES := binutils pkg-config libcmark-dev libyaml-dev libutf8proc-dev libminizip-dev zlib1g-dev libexpat1-dev libssl-dev libcurl4-openssl-dev
# Debian's own Swift does not bring the C++ library that its runtime is linked with.
DEBIAN_PACKAGES += $(if $(wildcard /usr/lib/gcc/*/*/libstdc++.so),,g++)
SYSTEM := $(shell uname -s | tr '[:upper:]' '[:lower:]')
# Apple's systems come with the Swift runtime. Elsewhere the binary carries it, and runs without the toolchain.
RELEASE_FLAGS := -c release $(if $(filter darwin,$(SYSTEM)),,--static-swift-stdlib)
BINARY := .build/bin/smallprint
# The manual page, the completions and the licence notices.
EXTRAS := .build/extras

# Debian and Ubuntu have static archives of our C libraries, so there the binary carries those too.
STATIC := .build/static
STATIC_LIBRARIES := $(if $(wildcard /etc/debian_version),libcmark yaml-0.1 libutf8proc libcrypto minizip zlib expat)
RELEASE_FLAGS += --pkg-config-path $(STATIC)
# Otherwise the binary would load libraries from its own folder, such as a folder of downloads.
RELEASE_FLAGS += --disable-local-rpath
# Optimizing across modules makes a build of a site about 8% faster. It needs lld, which swift.org's toolchains bring.
LLD := $(wildcard $(dir $(realpath $(shell command -v $(SWIFT))))ld.lld)
RELEASE_FLAGS += $(if $(and $(LLD),$(filter linux,$(SYSTEM))),--experimental-lto-mode=full)

ROOT = $(DESTDIR)$(PREFIX)
ZSH_COMPLETIONS ?= share/zsh/site-functions
# For the Debian package, as "Name <address>".
MAINTAINER ?= The smallprint maintainers <smallprint@example.com>

# The folder that `make bench` and `make fidelity` measure.
NOTICES ?= content
BENCH_FLAGS ?=

FUZZ_TARGETS ?= html css markdown mustache toml json docx
FUZZ_SECONDS ?= 600
FUZZ_CORPUS ?= .build/fuzz/corpus
# Passed to libFuzzer.
FUZZ_FLAGS ?=
FUZZER := .build/fuzz/fuzzer
SANITIZE := -sanitize=fuzzer,address

.PHONY: build site test transcripts bench fidelity fuzz lint install uninstall dist deps
.DELETE_ON_ERROR:

build: $(BINARY)

# A file target, so that `make && sudo make install` does not need Swift on root's PATH.
# Folders are listed too, since deleting a source changes only its folder.
$(BINARY): Makefile Package.swift $(shell find Sources Templates .packaging ! -name '* *') | deps
	.packaging/static-libraries $(STATIC) $(STATIC_LIBRARIES)
	$(SWIFT) build $(RELEASE_FLAGS) $(SWIFT_FLAGS) --product smallprint
	mkdir -p $(@D)
	strip -o $@ "$$($(SWIFT) build $(RELEASE_FLAGS) $(SWIFT_FLAGS) --show-bin-path)/smallprint"
	SWIFT="$(SWIFT)" .packaging/extras $(EXTRAS) $@ $(STATIC)

site: $(BINARY)
	$(BINARY) build

test: deps
	$(SWIFT) test $(SWIFT_FLAGS)
	@grep -rho 'SharedData.has("[^"]*")' Tests | cut -d '"' -f 2 | sort -u | while read -r data; do \
		[ -e "../shared/$$data" ] || echo "Skipped: the tests that need ../shared/$$data"; \
	done
	@command -v typst >/dev/null && command -v pdftotext >/dev/null || \
		echo "Skipped: the tests in PDFTests that need typst and pdftotext"

transcripts: deps
	SMALLPRINT_RECORD=1 $(SWIFT) test $(SWIFT_FLAGS) --filter 'TranscriptTests|WalkthroughTests'

bench: $(BINARY)
	Tests/Measuring/bench.py $(BINARY) "$(NOTICES)" $(BENCH_FLAGS)

fidelity: $(BINARY)
	Tests/Measuring/fidelity.py $(BINARY) "$(NOTICES)"

fuzz: $(FUZZER)
	@set -e; for target in $(FUZZ_TARGETS); do \
		echo "Fuzzing $$target"; \
		mkdir -p "$(FUZZ_CORPUS)/$$target"; \
		SMALLPRINT_FUZZ=$$target SWIFT_BACKTRACE=enable=no $(FUZZER) -max_total_time=$(FUZZ_SECONDS) \
			-max_len=4096 -len_control=10 -timeout=20 -rss_limit_mb=2048 -print_final_stats=1 \
			-dict=Tests/Fuzzing/Dictionaries/$$target.dict -artifact_prefix=$(dir $(FUZZER))$$target- $(FUZZ_FLAGS) \
			"$(FUZZ_CORPUS)/$$target" Tests/Fuzzing/Seeds/$$target; \
	done

# Optimized, but with the assertions that guard unsafe buffers.
# The archive is made afresh, since SwiftPM leaves the objects of deleted sources in it.
$(FUZZER): Makefile Package.swift $(shell find Sources Templates ! -name '* *') $(wildcard Tests/Fuzzing/*.swift) | deps
	rm -f $(@D)/release/libFuzzing.a
	SMALLPRINT_FUZZ=1 $(SWIFT) build -c release --scratch-path $(@D) --product Fuzzing $(SWIFT_FLAGS) \
		$(addprefix -Xswiftc ,$(SANITIZE) -assert-config Debug -gline-tables-only)
	$(SWIFT)c $(SANITIZE) -use-ld=lld -o $@ -Xlinker --undefined=LLVMFuzzerTestOneInput \
		$(@D)/release/libFuzzing.a $$(pkg-config --libs libcmark yaml-0.1 libutf8proc minizip zlib expat libcrypto libcurl)

lint:
	$(SWIFT) format lint --strict --parallel --recursive Package.swift Sources Templates Tests

install: $(BINARY)
	umask 022; mkdir -p $(foreach folder,bin share/man/man1 share/doc/smallprint share/bash-completion/completions \
		share/fish/vendor_completions.d $(ZSH_COMPLETIONS),"$(ROOT)/$(folder)")
	install -m 755 $(BINARY) "$(ROOT)/bin/smallprint"
	install -m 644 $(EXTRAS)/smallprint.1 "$(ROOT)/share/man/man1"
	install -m 644 $(EXTRAS)/completions/smallprint.bash "$(ROOT)/share/bash-completion/completions/smallprint"
	install -m 644 $(EXTRAS)/completions/smallprint.fish "$(ROOT)/share/fish/vendor_completions.d"
	install -m 644 $(EXTRAS)/completions/_smallprint "$(ROOT)/$(ZSH_COMPLETIONS)"
	cp -R README.md docs $(EXTRAS)/licences "$(ROOT)/share/doc/smallprint"
	chmod -R go=rX "$(ROOT)/share/doc/smallprint"

uninstall:
	rm -f $(foreach file,bin/smallprint share/man/man1/smallprint.1 share/bash-completion/completions/smallprint \
		share/fish/vendor_completions.d/smallprint.fish $(ZSH_COMPLETIONS)/_smallprint,"$(ROOT)/$(file)")
	rm -rf "$(ROOT)/share/doc/smallprint"

dist: $(BINARY)
	@$(MAKE) --no-print-directory deps DEBIAN_PACKAGES=dpkg-dev
	@MAINTAINER="$(MAINTAINER)" .packaging/pack .build/dist $(BINARY) $(EXTRAS)

deps:
	@set -e; \
	if ! command -v dpkg-query >/dev/null; then \
		pkg-config --exists libcmark yaml-0.1 libutf8proc minizip || \
			echo "Install pkg-config and the headers of cmark, libyaml, utf8proc, minizip and, on Linux, expat, OpenSSL and curl." >&2; \
		exit 0; \
	fi; \
	missing=; \
	for package in $(DEBIAN_PACKAGES); do \
		dpkg-query -W -f '$${Status}\n' $$package 2>/dev/null | grep -q 'ok installed' || missing="$$missing $$package"; \
	done; \
	[ -n "$$missing" ] || exit 0; \
	as_root=; \
	if [ "$$(id -u)" != 0 ]; then \
		command -v sudo >/dev/null || { echo "As root, run: apt-get install$$missing" >&2; exit 1; }; \
		as_root=sudo; \
	fi; \
	echo "Installing$$missing"; \
	$$as_root apt-get update -qq || echo "Trying with the package lists that are already here." >&2; \
	$$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $$missing
