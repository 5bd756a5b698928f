name: Release

on:
  push:
    tags: ["[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Install make
        run: apt-get update -qq && apt-get install -qq make
      - run: make deb
      - name: Check that the tag is the program's version
        run: test -f "britmap_${GITHUB_REF_NAME}_amd64.deb"
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: britmap_*.deb

  # The container has no `gh`, and only this job may write.
  publish:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: package
      - name: Attach the package to the tag's release
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes "CHANGELOG.md says what is new, and what to change."
          gh release upload "$GITHUB_REF_NAME" britmap_*.deb --clobber
