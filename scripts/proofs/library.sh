# The guide's package depends on ImageLoader by version, and makes a thumbnail, without what only the browser needs.
# shellcheck shell=sh
set -eux
apt-get install -qq --no-install-recommends libjpeg-dev libpng-dev libwebp-dev liblcms2-dev \
    libcurl4-openssl-dev webp libjpeg-turbo-progs >/dev/null
# Swift's own tools link ncurses, so only its headers can be absent. The last line shows that the program doesn't.
[ -z "$(find /usr/include /usr/lib -name 'curses.h' -o -name '*sixel*' -o -name 'libcairo*' -o -name expat.h)" ]

example() {
    git -C /srv/britmap.git show main:docs/library.md |
        awk -v wanted="$1" '/^```$/ { inside = 0 } inside; /^```swift$/ { inside = ++count == wanted }'
}
mkdir -p /srv/user/Sources/Thumbnails
cd /srv/user
example 1 | sed 's|path: "../britmap"|url: "file:///srv/britmap.git", from: "1.0.0"|' >Package.swift
example 2 >Sources/Thumbnails/main.swift
{ printf 'P6\n16 8\n255\n'; yes zz | head -n 128 | tr '\n' z; } | cwebp -quiet -lossless -o flat.webp -- -

swift run Thumbnails 4 flat.webp
[ "$(djpeg flat.thumb.jpg | tr '\n' ' ')" = "P6 4 2 255 zzzzzzzzzzzzzzzzzzzzzzzz" ]
[ "$(ldd .build/debug/Thumbnails | grep -cE 'curses|tinfo|sixel|cairo')" = 0 ]
