//! The index beside two plainer counters, and seeking once it is built.

use std::hint::black_box;

use divan::Bencher;
use queens::index::Index;
use queens::puzzle::Size;
use queens::search::solve_recursively;

fn main() {
    divan::main();
}

fn size(n: u8) -> Size {
    Size::new(n).expect("a size from 1 to 16")
}

fn build_on(threads: usize, n: u8, bencher: Bencher) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("a thread pool");
    bencher.bench_local(|| pool.install(|| Index::build(size(n))));
}

/// The handout's recursion. It is too slow to repeat on 16×16, so it stops at 14.
#[divan::bench(args = [8, 12, 14], sample_count = 3, sample_size = 1)]
fn handout(n: u8) -> u64 {
    let mut steps = 0;
    solve_recursively(size(n), |_| steps += 1);
    steps
}

/// The usual fast counter: recursion on bit masks, halved by mirroring. It counts solutions only.
#[divan::bench(args = [8, 12, 14, 16], sample_count = 5, sample_size = 1)]
fn baseline(n: u8) -> u64 {
    fn count(all: u32, rows: u32, rising: u32, falling: u32) -> u64 {
        if rows == all {
            return 1;
        }
        let mut safe = all & !(rows | rising | falling);
        let mut solutions = 0;
        while safe != 0 {
            let row = safe & safe.wrapping_neg();
            safe ^= row;
            solutions += count(all, rows | row, (rising | row) >> 1, (falling | row) << 1);
        }
        solutions
    }
    let all = (1 << black_box(n)) - 1;
    let from = |row: u8| count(all, 1 << row, 1 << row >> 1, 2 << row);
    2 * (0..n / 2).map(from).sum::<u64>() + if n % 2 == 1 { from(n / 2) } else { 0 }
}

#[divan::bench(args = [8, 12, 13, 14, 15, 16], sample_count = 15, sample_size = 1)]
fn index_one_thread(bencher: Bencher, n: u8) {
    build_on(1, n, bencher);
}

#[divan::bench(args = [16], sample_count = 15, sample_size = 1)]
fn index_two_threads(bencher: Bencher, n: u8) {
    build_on(2, n, bencher);
}

/// Targets spread evenly over `1..=last`, in a scrambled order.
fn targets(last: u64) -> impl FnMut() -> u64 {
    let mut turn: u64 = 0;
    move || {
        turn = turn.wrapping_add(0x9E37_79B9_7F4A_7C15);
        ((u128::from(turn) * u128::from(last)) >> 64) as u64 + 1
    }
}

#[divan::bench(sample_count = 5000, sample_size = 1)]
fn seek_step_of_16(bencher: Bencher) {
    let index = Index::build(size(16));
    bencher.with_inputs(targets(index.steps())).bench_local_values(|step| index.solver_at(step));
}

#[divan::bench(sample_count = 5000, sample_size = 1)]
fn seek_solution_of_16(bencher: Bencher) {
    let index = Index::build(size(16));
    bencher.with_inputs(targets(index.solutions())).bench_local_values(|k| index.solution(k));
}
