#!/usr/bin/env bash
# Gradescope runs this once, to build its image. It installs Rust and builds the course's tools.
set -euo pipefail
cd "$(dirname "$0")"
# shellcheck source=/dev/null
. ./settings.sh

# Students' programs may run as another user, who must not read the private checks.
find course -maxdepth 1 -name 'private-*' -exec chmod -R go= {} +

if ! command -v cargo >/dev/null || ! command -v cc >/dev/null; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        ca-certificates curl gcc libc6-dev
    # Outside /root, because students' programs may run as another user.
    export RUSTUP_HOME=/opt/rust CARGO_HOME=/opt/rust PATH="/opt/rust/bin:$PATH"
    curl --proto '=https' --tlsv1.2 -fsS https://sh.rustup.rs |
        sh -s -- -y --no-modify-path --profile minimal --default-toolchain "$RUST_VERSION"
fi

if [ -n "$LINTS" ] && ! cargo clippy --version >/dev/null 2>&1; then
    rustup component add clippy
fi

# run_autograder gets another environment than this script, so it is told where the compiler is.
ln -sfn "$(rustc --print sysroot)" toolchain
cargo build --manifest-path course/Cargo.toml --package teacher --target-dir build
install build/debug/teacher teacher
rm -rf build

# Builds the week's crates now, while there is a network, and fails here if grading cannot work.
RUSTC=$PWD/toolchain/bin/rustc ./teacher --course course prepare "$WEEK"
