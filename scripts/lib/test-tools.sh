# shellcheck shell=bash
# Installs what only the tests and measurements need. None of it may leave a service running or enabled,
# so a program whose package would do that is unpacked into the cache instead.

apt_offers() {
  has apt-cache || return 1
  update_apt
  [[ $(apt-cache policy "$1" | sed -n 's/^ *Candidate: //p') == [0-9]* ]]
}

need_actionlint() {
  local -r folder=$CACHE/actionlint version=1.7.7
  PATH=$PATH:$folder/bin
  ! has actionlint || return 0
  say "Fetching actionlint into $folder"
  if has micromamba; then
    micromamba create -y -q -p "$folder" -c conda-forge actionlint >&2
  else
    need_command curl
    local -r system=$(uname | tr '[:upper:]' '[:lower:]') processor=$(uname -m | sed 's/x86_64/amd64/; s/aarch64/arm64/')
    mkdir -p "$folder/bin"
    curl -fsSL "https://github.com/rhysd/actionlint/releases/download/v$version/actionlint_${version}_${system}_$processor.tar.gz" |
      tar -xz -C "$folder/bin" actionlint
  fi
}

# Makes sure that a reverse proxy runs. Installing its package would start a web server on port 80, so the package
# is only unpacked. The arguments are the proxy's name, and the argument that makes it print its version.
need_proxy() {
  local -r name=$1 folder=$CACHE/$1
  PATH=$PATH:/usr/sbin:$folder/usr/sbin:$folder/usr/bin
  ! has "$name" || return 0
  apt_offers "$name" || fail "The tests need $name."
  say "Unpacking $name into $folder"
  mkdir -p "$folder"
  (cd "$folder" && apt-get download -qq "$name" 2>&1 && dpkg-deb -x "$name"_*.deb . && rm "$name"_*.deb) >&2
  "$name" "$2" >/dev/null 2>&1 || fail "The $name package of this system does not run by itself. Please install $name."
}

# Ubuntu has Chromium only as a snap, so there Playwright fetches its own.
need_chromium() {
  if [[ -z ${CHROMIUM:-} ]] && ! has chromium && ! has chromium-browser && ! has google-chrome; then
    if apt_offers chromium; then
      need_packages chromium
    else
      say "Fetching Chromium into $CACHE/playwright"
      export PLAYWRIGHT_BROWSERS_PATH=$CACHE/playwright
      tests/e2e/node_modules/.bin/playwright-core install --no-shell chromium >&2
      CHROMIUM=$(cd tests/e2e && node -p 'require("playwright-core").chromium.executablePath()')
    fi
  fi
  export CHROMIUM=${CHROMIUM:-$(command -v chromium google-chrome chromium-browser | head -1)}
  "$CHROMIUM" --version >/dev/null || fail "Chromium does not start. Set CHROMIUM to a Chromium or Chrome that does."
}

# Ubuntu has Firefox only as a snap, which cannot read the profile that the test makes. There Mozilla's
# own build is used.
need_firefox() {
  local -r folder=$CACHE/firefox
  if [[ -n ${FIREFOX:-} ]] || has firefox-esr; then
    return 0
  elif has firefox && [[ ! -e /snap/bin/firefox ]]; then
    return 0
  elif apt_offers firefox-esr; then
    need_packages firefox-esr
    return 0
  fi
  export FIREFOX=$folder/firefox
  [[ ! -x $FIREFOX ]] || return 0
  say "Fetching Firefox into $folder"
  need_command curl
  need_command xz xz-utils
  mkdir -p "$CACHE"
  curl -fsSL 'https://download.mozilla.org/?product=firefox-esr-latest-ssl&os=linux64&lang=en-US' | tar -xJ -C "$CACHE"
}

# What driving the real window and the real page take.
need_test_rig() {
  need_packages xvfb xdotool xclip imagemagick x11-xkb-utils zbar-tools
  # The window speaks to a screen reader through these.
  need_packages at-spi2-core dbus-daemon libglib2.0-bin
  need_node_packages tests/e2e
  # WebKitGTK comes first, since it brings the libraries that a downloaded browser needs too.
  [[ -n ${MINIBROWSER:-} ]] || need_packages webkit2gtk-driver
  need_chromium
  need_firefox
  # The browsers draw through Mesa where there is no GPU.
  need_packages libegl1 libgl1 libgl1-mesa-dri libgles2 libpci3 libnss3
}
