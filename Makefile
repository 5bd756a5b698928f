# `make` builds, `make run` browses York, `make test` tests. docs/install.md describes the rest.

PREFIX ?= /usr/local
# Not every shell expands the tilde in PREFIX=~/.local.
override PREFIX := $(patsubst ~/%,$(HOME)/%,$(PREFIX))
# Added to every `swift build` and `swift test`.
SWIFTFLAGS ?=

# A copy, because `swift build -c release` alone replaces .build/release/britmap with one that needs the toolchain.
BINARY := .build/dist/britmap
# Folders are listed too, so that deleting a file rebuilds.
SOURCES := Package.swift $(shell find Sources Data)
# The linker can put the functions of scripts/start-up.order side by side only if each has a section of its own.
SECTIONS := -Xswiftc -Xfrontend -Xswiftc -function-sections -Xcc -ffunction-sections
TEST := BRITMAP_BINARY="$(CURDIR)/$(BINARY)" SWIFTFLAGS="$(SWIFTFLAGS)" scripts/test.sh

INSTALLED_BINARY := $(DESTDIR)$(PREFIX)/bin/britmap
MANUAL := $(DESTDIR)$(PREFIX)/share/man/man1/britmap.1
BASH_COMPLETIONS := $(DESTDIR)$(PREFIX)/share/bash-completion/completions/britmap
ZSH_FOLDER ?= share/zsh/site-functions
ZSH_COMPLETIONS := $(DESTDIR)$(PREFIX)/$(ZSH_FOLDER)/_britmap
FISH_COMPLETIONS := $(DESTDIR)$(PREFIX)/share/fish/vendor_completions.d/britmap.fish

.PHONY: build run test test-packages soak fuzz sanitize lint check-declarations bench install uninstall deb prove-install
.NOTPARALLEL:

build: $(BINARY)

# Progress goes to standard error, so that `make run ARGS=list` can be piped.
$(BINARY): $(SOURCES)
	@scripts/install-packages.sh build needed optional
	@swift build -c release --static-swift-stdlib --product britmap $(SECTIONS) $(SWIFTFLAGS) >&2
	@install -D .build/release/britmap $@

run: $(BINARY)
	@$(BINARY) $(ARGS)

test-packages:
	@scripts/install-packages.sh build needed optional test

# TEST_JOBS is the number of processes at once.
test: test-packages $(BINARY)
	$(TEST) $(ARGS)

soak: test-packages $(BINARY)
	BRITMAP_SOAK=1 $(TEST) --filter Soak --filter KilledAtRandom

# ARGS names targets, and FUZZ_SECONDS the time for each.
fuzz:
	@scripts/install-packages.sh build needed optional
	scripts/fuzz.sh $(ARGS)

# ARGS names sanitizers: address, thread or both.
sanitize: test-packages
	scripts/sanitize.sh $(ARGS)

lint:
	swift format lint --strict --parallel --recursive Package.swift Sources Tests Examples

check-declarations:
	@scripts/install-packages.sh headers
	scripts/check-declarations.sh

# PHOTOS names photos, or folders of them. `britmap bench` takes one folder; without one it makes its own photos.
bench: $(BINARY)
	@scripts/install-packages.sh bench
	$(BINARY) bench $(shell set -- $(PHOTOS); [ -z "$$2" ] && [ -d "$$1" ] && echo "--photos '$$1'")
	scripts/compare-peers.py --britmap $(BINARY) $(PHOTOS)
	swift build -c release --static-swift-stdlib --product Thumbnails $(SECTIONS) $(SWIFTFLAGS)
	scripts/bench-library.py --thumbnails .build/release/Thumbnails $(PHOTOS)
	scripts/compare-simulators.py --britmap $(BINARY)
	scripts/compare-blocks.py --britmap $(BINARY) $(PHOTOS)
	scripts/bench-terminals.py --britmap $(BINARY) $(PHOTOS)

# Installs what `britmap $(1)` prints as $(2), leaving nothing in .build that belongs to root after `sudo make install`.
install-output = install -D -m 644 /dev/null "$(2)" && $(BINARY) $(1) > "$(2)"

install: $(BINARY)
	install -D --strip $(BINARY) "$(INSTALLED_BINARY)"
	$(call install-output,manual,$(MANUAL))
	$(call install-output,completions bash,$(BASH_COMPLETIONS))
	$(call install-output,completions zsh,$(ZSH_COMPLETIONS))
	$(call install-output,completions fish,$(FISH_COMPLETIONS))

uninstall:
	rm -f "$(INSTALLED_BINARY)" "$(MANUAL)" "$(BASH_COMPLETIONS)" "$(ZSH_COMPLETIONS)" "$(FISH_COMPLETIONS)"

deb: $(BINARY)
	@scripts/install-packages.sh deb
	@scripts/make-deb.sh

# Needs root. ARGS names proofs: library, package or source.
prove-install:
	@scripts/install-packages.sh prove
	scripts/prove-install.sh $(ARGS)
