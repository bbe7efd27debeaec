//! Right and broken searches, printed in each style that students use.

use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::program::{Bug, By, Code, Interpreter};
use crate::testing::seeded;
use crate::timeline::{Move, Target, next_move};

/// What a program does, in its own terms: a line that it fills, and a place in that line.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Deed {
    Place(i16, i16),
    Remove(i16, i16),
    Reject(i16, i16),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    AsAsked,
    NoRemoves,
    LastQueenStays,
    StoreThenTest,
    PlaceTestRemove,
    RemoveEverySquare,
}

#[derive(Clone, Copy, Debug)]
struct Printing {
    style: Style,
    by_rows: bool,
    from: i16,
    is_chinese: bool,
    prompt: &'static str,
    times: usize,
}

/// A right search by its own rules, which shares no code with the judge.
#[derive(Clone, Debug)]
struct SampleSearch {
    n: i16,
    /// Decides the order in which each line's squares are tried.
    seed: u64,
    stops: bool,
    looks_ahead: bool,
    queens: Vec<i16>,
    deeds: Vec<Deed>,
}

impl SampleSearch {
    fn is_safe(&self, line: i16, at: i16) -> bool {
        (0..).zip(&self.queens).all(|(other, &was)| was != at && (was - at).abs() != line - other)
    }

    fn run(&mut self) -> bool {
        let n = self.n;
        let line = self.queens.len() as i16;
        if line == n {
            return self.stops;
        } else if self.looks_ahead
            && (line..n).any(|later| !(0..n).any(|at| self.is_safe(later, at)))
        {
            return false;
        }
        let mut order: Vec<i16> = (0..n).collect();
        order.sort_by_cached_key(|_| {
            self.seed =
                self.seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(self.seed.min(1));
            self.seed >> 33
        });
        for at in order {
            if !self.is_safe(line, at) {
                self.deeds.push(Deed::Reject(line, at));
                continue;
            }
            self.queens.push(at);
            self.deeds.push(Deed::Place(line, at));
            if self.run() {
                return true;
            }
            self.queens.pop();
            self.deeds.push(Deed::Remove(line, at));
        }
        false
    }
}

fn right(n: i16, seed: u64, stops: bool, looks_ahead: bool) -> Vec<Deed> {
    let mut search =
        SampleSearch { n, seed, stops, looks_ahead, queens: Vec::new(), deeds: Vec::new() };
    search.run();
    search.deeds
}

fn broken(n: u8, bug: Bug) -> Vec<Deed> {
    let program = Program { bug: Some(bug), ..Program::default() };
    let mut interpreter = Interpreter::new(Code::new(program, size(n)).into());
    let deed = |next: Move| {
        let line = next.square().column.offset() as i16;
        let at = next.square().row.offset() as i16;
        match next {
            Move::Place(_) => Some(Deed::Place(line, at)),
            Move::Remove(_) => Some(Deed::Remove(line, at)),
            Move::Reject(_) => Some(Deed::Reject(line, at)),
            Move::Abandon(_) | Move::InvalidStep => None,
        }
    };
    std::iter::from_fn(|| next_move(&mut interpreter)).filter_map(deed).take(20_000).collect()
}

const PLAINLY: Printing = Printing {
    style: Style::AsAsked,
    by_rows: false,
    from: 1,
    is_chinese: false,
    prompt: "",
    times: 1,
};

fn printed(n: i16, deeds: &[Deed], printing: Printing) -> String {
    let [place, remove] =
        if printing.is_chinese { ["放置", "撤销"] } else { ["place", "remove"] };
    let mut text = String::new();
    for &deed in deeds {
        let (Deed::Place(line, at) | Deed::Remove(line, at) | Deed::Reject(line, at)) = deed;
        let verbs: &[&str] = match (deed, printing.style) {
            (Deed::Place(..), _) | (Deed::Reject(..), Style::StoreThenTest) => &[place],
            (Deed::Reject(..), Style::PlaceTestRemove) => &[place, remove],
            (Deed::Remove(..), Style::NoRemoves | Style::StoreThenTest) => &[],
            (Deed::Remove(..), Style::LastQueenStays) if line + 1 == n => &[],
            (Deed::Remove(..), _) | (Deed::Reject(..), Style::RemoveEverySquare) => &[remove],
            (Deed::Reject(..), _) => &[],
        };
        let (row, column) = if printing.by_rows { (line, at) } else { (at, line) };
        for verb in verbs {
            text += &format!("{verb} ({},{})\n", row + printing.from, column + printing.from);
        }
    }
    printing.prompt.to_owned() + &text.repeat(printing.times)
}

/// The search of a program that mirrors its solutions.
pub fn half_search(n: i16) -> String {
    let deeds = right(n, 0, false, false);
    let middle = deeds.iter().position(|&deed| deed == Deed::Place(0, n / 2)).unwrap();
    printed(n, &deeds[..middle], PLAINLY)
}

pub fn without_first_square(n: i16) -> String {
    let deeds = right(n, 0, false, false);
    let second = deeds.iter().position(|&deed| deed == Deed::Place(0, 1)).unwrap();
    printed(n, &deeds[second..], PLAINLY)
}

fn printing() -> impl Strategy<Value = Printing> {
    use Style::*;
    let styles =
        vec![AsAsked, NoRemoves, LastQueenStays, StoreThenTest, PlaceTestRemove, RemoveEverySquare];
    let prompts = prop::sample::select(vec!["", "Enter n ", "n: ", "请输入 n"]);
    (prop::sample::select(styles), any::<[bool; 2]>(), 0..=1i16, prompts, 1..=2usize).prop_map(
        |(style, [by_rows, is_chinese], from, prompt, times)| Printing {
            style,
            by_rows,
            from,
            is_chinese,
            prompt,
            times,
        },
    )
}

#[test]
fn the_seven_bugs_keep_their_first_wrong_steps() {
    const SIZES: [u8; 4] = [4, 6, 8, 9];
    for (&bug, n) in itertools::iproduct!(<Bug as clap::ValueEnum>::value_variants(), SIZES) {
        let start = Playhead::start(size(n), Program { bug: Some(bug), ..Program::default() });
        let in_app = start.seek(Target::FirstWrong, None, Default::default()).unwrap().step();
        let verdict = outcome(&judged(n, printed(n.into(), &broken(n, bug), PLAINLY)));
        match bug {
            // A trace does not show printing, so it goes wrong only when it misses a solution.
            Bug::EarlyBase => {
                assert!(matches!(verdict, (Verdict::Fail, Some(step)) if step > in_app))
            }
            // A trace may try its squares in any order, so it can go back to one that it skipped.
            Bug::PartialUndo | Bug::AbsDiagonal => {
                let steps = if bug == Bug::PartialUndo { [10, 10, 12, 11] } else { [11, 4, 5, 6] };
                let step = steps[SIZES.iter().position(|&size| size == n).unwrap()];
                assert_eq!(verdict, (Verdict::Fail, Some(step)), "{bug:?} on {n}");
                assert!(step >= in_app);
            }
            _ => assert_eq!(verdict, (Verdict::Fail, Some(in_app)), "{bug:?} on {n}"),
        }
    }
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn a_right_search_passes_in_every_style(
        n in 1..=7i16,
        seed in prop_oneof![Just(0), any::<u64>()],
        stops: bool,
        looks_ahead: bool,
        printing in printing(),
    ) {
        let deeds = right(n, seed, stops, looks_ahead);
        let replay = judged(n as u8, printed(n, &deeds, printing));
        prop_assert_eq!(replay.verdict(), Verdict::Pass, "{}", english(replay.reason()));
        let solutions = deeds
            .iter()
            .filter(|deed| matches!(deed, Deed::Place(line, _) if line + 1 == n))
            .count();
        prop_assert_eq!(replay.solutions(), solutions as u64);
        if n > 3 {
            prop_assert_eq!(
                (replay.program().by == By::Rows, replay.program().number(0)),
                (printing.by_rows, printing.from as usize)
            );
        }
        let end = replay.into_playhead().seek(Target::End, None, Default::default()).unwrap();
        prop_assert_eq!(end.found(Default::default()), solutions as u64);
    }

    /// On 5×5 and 7×7 the first solution needs no undo, so a program without one looks right.
    #[test]
    fn a_classic_bug_fails_in_every_style(
        n in prop::sample::select(vec![4u8, 6, 8]),
        bug in prop::sample::select(<Bug as clap::ValueEnum>::value_variants()),
        printing in printing(),
    ) {
        let replay = judged(n, printed(n.into(), &broken(n, bug), printing));
        prop_assert!(matches!(replay.verdict(), Verdict::Fail), "{}", english(replay.reason()));
        let shown = replay.into_playhead().state(None, Default::default());
        prop_assert!(shown.wrong_step_here().is_some());
    }

    #[test]
    fn a_search_that_loses_a_solution_never_passes(
        n in 5..=7i16,
        seed: u64,
        pick: prop::sample::Index,
        printing in printing(),
    ) {
        let mut deeds = right(n, seed, false, false);
        // Not the last one, or it would be a search that stops at a solution.
        let full = Vec::from_iter(
            deeds.iter().positions(|deed| matches!(deed, Deed::Place(line, _) if line + 1 == n)),
        );
        let lost = *pick.get(&full[..full.len() - 1]);
        deeds.drain(lost..lost + 2);
        prop_assert_ne!(judged(n as u8, printed(n, &deeds, printing)).verdict(), Verdict::Pass);
    }

    #[test]
    fn any_steps_can_be_judged_and_shown(
        n in 1..=5u8,
        steps in prop::collection::vec((any::<bool>(), 0..6i16, 0..4i16), 1..12),
    ) {
        let deeds = Vec::from_iter(steps.into_iter().map(|(is_place, at, line)| {
            if is_place { Deed::Place(line, at) } else { Deed::Remove(line, at) }
        }));
        let replay = judged(n, printed(n.into(), &deeds, PLAINLY));
        let passes = replay.verdict() == Verdict::Pass;
        let state = replay.into_playhead().state(None, Default::default());
        prop_assert_eq!(state.wrong_step_here().is_none(), passes);
        crate::app::SearchView::new(&state, Default::default(), None);
    }
}
