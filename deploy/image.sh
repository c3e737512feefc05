#!/bin/sh
# The steps of the Dockerfile, in a script so that the tests can run them without a container engine.
set -eu

# Installs the Debian packages that the server uses. What they recommend, such as Java, is large and of no use here.
install_packages() {
  missing=
  for package in tini ffmpeg libreoffice-impress libreoffice-writer bubblewrap \
    fonts-liberation2 fonts-crosextra-carlito fonts-dejavu-core; do
    dpkg -s "$package" >/dev/null 2>&1 || missing="$missing $package"
  done
  [ -n "$missing" ] || return 0
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
}

# Builds the checkout in the current folder. Puts the server into a new folder, with its dependencies at their locked versions.
build() {
  mkdir "$1"
  npm pack --loglevel=warn --pack-destination "$1"
  cp package-lock.json "$1"
  cd "$1"
  tar -xzf placard-*.tgz --strip-components=1
  rm placard-*.tgz
  npm ci --omit=dev --ignore-scripts --no-audit --no-fund --prefer-offline
  chmod +x dist/server/cli.js
}

case "${1-} $#" in
  'packages 1') install_packages ;;
  'build 2') build "$2" ;;
  *) echo 'Usage: image.sh packages | image.sh build FOLDER' >&2; exit 2 ;;
esac
