#!/usr/bin/env bash
# The Windows app, under Wine, on Debian for x86-64. It needs micromamba and installs the rest.
#   build: writes dist/noc-windows.zip (`make app-windows`)
#   smoke: unzips it and tries it (`make smoke-windows`)
set -euo pipefail
cd "$(dirname "$0")/.."

work=$PWD/build/windows
python=$work/python
host=build/venv/bin/python
zip=dist/noc-windows.zip
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='

# Python under Wine can't start on a terminal's or a file's handles, only on pipes.
windows() { wine "$@" </dev/null 2>&1 | cat; }

set_up_wine() {
  local shim=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
  app/debian.sh wine wine64 binutils-mingw-w64-x86-64
  [ -e "$work/wine.stamp" ] && return
  windows wineboot --init
  windows winecfg -v win10
  # Rust libraries need this part of Windows 10, which Wine 8 lacks. It stays out of the app.
  if [ ! -e "$shim" ]; then
    printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' \
      >"$work/shim.def"
    x86_64-w64-mingw32-as -o "$work/empty.o" /dev/null
    x86_64-w64-mingw32-ld --shared -e 0 -o "$shim" "$work/empty.o" "$work/shim.def"
  fi
  touch "$work/wine.stamp"
}

set_up_python() {
  if [ ! -e "$work/python.stamp" ]; then
    command -v micromamba >/dev/null || {
      echo "micromamba was not found: it fetches the Python for Windows" >&2
      exit 1
    }
    rm -rf "$python"
    CONDA_OVERRIDE_WIN=10 micromamba create --quiet --yes --prefix "$python" \
      --platform win-64 -c conda-forge python=3.12
    rm "$python/DLLs/_wmi.pyd" # Wine 8 aborts in it, and Python does without.
    # Outside conda's own environment, PyInstaller takes it for an ordinary Python.
    windows "$python/python.exe" -m venv --without-pip "$work/venv"
    touch "$work/python.stamp"
  fi
  # Unlike pip, uv can choose the dependencies of another system.
  $host -m pip install --quiet --disable-pip-version-check -c constraints.txt uv
  $host -m uv pip install --quiet --python $host --python-platform windows --python-version 3.12 \
    --only-binary :all: --target "$work/venv/Lib/site-packages" \
    -c constraints.txt -r pyproject.toml --extra app
}

build() {
  mkdir -p "$work" dist
  set_up_wine
  set_up_python
  # conda keeps SQLite, OpenSSL and the like in Library/bin.
  WINEPATH="Z:$python;Z:$python/Library/bin" windows "$work/venv/Scripts/python.exe" \
    -m PyInstaller --noconfirm --log-level WARN \
    --workpath build/windows/app --distpath build/windows/dist app/noc.spec |
    grep -v 'not an Anaconda environment'
  rm -f $zip
  $host -m zipfile --create $zip "$work/dist/noc"
  du -h $zip
}

smoke() {
  app/debian.sh xvfb xauth
  .venv/bin/python -m tests.smoke.windows_zip $zip
  xvfb-run --auto-servernum .venv/bin/python -m tests.smoke --wine $zip
}

case ${1:-} in
build | smoke) "$1" ;;
*) echo "usage: $0 build|smoke" >&2 && exit 2 ;;
esac
