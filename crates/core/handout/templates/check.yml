# Grades every push. The run is green once all weeks pass; to grade one, put its name after `check`.
name: Check

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - name: Install Rust
        run: rustup update stable && rustup default stable && rustup component add clippy
      - name: Grade the exercises
        run: cargo run -p grader -- check
