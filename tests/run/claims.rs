//! Holding each sentence of a reason against the recording, and against the output.

use regex::Regex;
use serde_json::Value;

use crate::recording::State;

/// A value as a sentence quotes it. A list is left out, since it may be shortened.
const VALUE: &str = "(-?[0-9]+|[Tt]rue|[Ff]alse)";
const LOCATION: &str = r"([A-Za-z_]+(?:\[-?[0-9]+\])*)";
const PAIR: &str = r"\((-?[0-9]+),(-?[0-9]+)\)";

/// The names of a program's level and choice, and whether its level is the row.
#[derive(Clone, Copy)]
pub struct Naming(pub &'static str, pub &'static str, pub bool);

type Pair = (i64, i64);

pub struct Witness<'a> {
    pub naming: Naming,
    pub source: &'a str,
    pub states: &'a [State],
    pub output: &'a str,
}

impl Witness<'_> {
    /// Gives the number of sentences that it has held, or else the first one that is not true.
    pub fn check(&self, reason: &str) -> Result<usize, String> {
        let mut checked = 0;
        // The moments at which all that has been said of the present line is true.
        let mut moments = Vec::new();
        let mut line = 0;
        for sentence in reason.split(". ") {
            if sentence.contains("of its output") || sentence.starts_with("It prints") {
                checked += 1;
                if !self.is_printed(sentence) {
                    return Err(sentence.to_owned());
                }
                continue;
            }
            let about = found(
                "^(?:Line|The [a-z]+ on line|After the test on line|.* and line) ([0-9]+) ",
                sentence,
            );
            if let Some([number]) = about.first().map(|it| &it[..])
                && number.parse() != Ok(line)
            {
                line = number.parse().unwrap();
                moments = Vec::from_iter(
                    (0..self.states.len()).filter(|&it| self.states[it].line() == line),
                );
            }
            // These say what should have been, or are about the run as a whole.
            let is_advice = ["To fill", "So the", "It crashed", "It printed", "It did not"]
                .iter()
                .any(|it| sentence.starts_with(it));
            if line == 0 || is_advice {
                continue;
            }
            let sentence = sentence.split(", so the next").next().unwrap();
            moments.retain(|&at| {
                self.has_values(sentence, at)
                    && self.has_squares(sentence, at)
                    && self.has_result(sentence, at)
            });
            checked += 1;
            if moments.is_empty() {
                return Err(sentence.to_owned());
            }
        }
        Ok(checked)
    }

    /// The state after this line, in the same call.
    fn after(&self, at: usize) -> Option<&State> {
        self.states[at + 1..].iter().find(|it| it.calls.len() <= self.states[at].calls.len())
    }

    fn has_values(&self, sentence: &str, at: usize) -> bool {
        let before = Some(&self.states[at]);
        let has = |state: Option<&State>, location: &str, quoted: &str| {
            state.and_then(|it| it.value(location)).is_some_and(|it| is_same(it, quoted))
        };
        // What a line leaves, passes on or chooses shows only at the next line.
        let is_about_next =
            ["leaves", "calls", "tries", " set "].iter().any(|it| sentence.contains(it));
        let state = if is_about_next { self.states.get(at + 1) } else { before };
        let equations = found(&format!("{LOCATION}={VALUE}"), sentence);
        let from_start = found(&format!("{LOCATION} is {VALUE} from the start"), sentence);
        let changes = found(
            &format!("changes (?:its caller's )?{LOCATION} from {VALUE} to {VALUE}"),
            sentence,
        );
        equations.iter().all(|it| {
            has(state, &it[0], &it[1])
                || (sentence.contains("leaves") && has(before, &it[0], &it[1]))
        }) && from_start.iter().all(|it| {
            let mut earlier = self.states[..=at].iter().filter_map(|state| state.value(&it[0]));
            has(before, &it[0], &it[1]) && earlier.all(|value| is_same(value, &it[1]))
        }) && changes
            .iter()
            .all(|it| has(before, &it[0], &it[1]) && has(self.after(at), &it[0], &it[2]))
    }

    /// The squares of the open calls, or with no recursion, of `x[1]` to `x[k]`.
    fn squares(&self, state: &State) -> Vec<Pair> {
        let Naming(level, choice, is_by_rows) = self.naming;
        let mut squares = Vec::new();
        for call in state.calls.iter().filter(|it| it.function == "solve" || it.function == "main")
        {
            let number = |name: &str| call.locals.get(name).and_then(Value::as_i64);
            match (number(level), number(choice)) {
                (Some(level), Some(choice)) => squares.push((level, choice)),
                (Some(last), None) if call.function == "main" => {
                    let entry = |level: i64| {
                        Some((level, state.value(&format!("{choice}[{level}]"))?.as_i64()?))
                    };
                    squares.extend((1..=last).filter_map(entry));
                }
                _ => {}
            }
        }
        squares
            .into_iter()
            .map(|(level, choice)| if is_by_rows { (level, choice) } else { (choice, level) })
            .collect()
    }

    fn has_squares(&self, sentence: &str, at: usize) -> bool {
        let quoted = pairs(sentence);
        let open = self.squares(&self.states[at]);
        let Some((&tried, standing)) = open.split_last() else { return quoted.is_empty() };
        let is_safe =
            |square: Pair| standing.iter().all(|&queen| shared_line(queen, square).is_none());
        match quoted[..] {
            [] => true,
            [square] if sentence.contains("never tried") => square != tried && is_safe(square),
            [square] if sentence.contains("is safe") => square == tried && is_safe(square),
            [square] if sentence.contains("is attacked") => square == tried && !is_safe(square),
            [square] => square == tried,
            [one, other] => {
                let is_standing =
                    |queen: Pair, square: Pair| standing.contains(&queen) && square == tried;
                (is_standing(one, other) || is_standing(other, one))
                    && shared_line(one, other).is_some_and(|line| sentence.contains(line))
            }
            _ => false,
        }
    }

    fn has_result(&self, sentence: &str, at: usize) -> bool {
        let state = &self.states[at];
        let code = self.source.lines().nth(state.line() as usize - 1).unwrap();
        // Java records the closing brace of a function, even after a `return`.
        let is_statement =
            |it: &State| self.source.lines().nth(it.line() as usize - 1).unwrap().trim() != "}";
        let next =
            self.after(at).filter(|it| it.calls.len() == state.calls.len() && is_statement(it));
        let enters_body =
            next.is_some_and(|it| it.line() == state.line() + u64::from(!code.contains(");")));
        let returns = found(&format!("returns {VALUE}"), sentence).into_iter().all(|it| {
            let returned = found(r"return ([A-Za-z0-9]+)", code).concat().concat();
            next.is_none()
                && (returned == it[0]
                    || state.value(&returned).is_some_and(|value| is_same(value, &it[0])))
        });
        let truths = found(&format!("test on line [0-9]+ is {VALUE}"), sentence);
        // A test that lets a queen pass has not gone on to refuse her.
        let refuses = enters_body
            && next.is_some_and(|it| {
                self.source.lines().nth(it.line() as usize - 1).unwrap().contains("return")
            });
        returns
            && truths.iter().all(|it| it[0].eq_ignore_ascii_case("true") == enters_body)
            && !(sentence.contains(" pass, ") && code.contains("if ") && refuses)
    }

    fn is_printed(&self, sentence: &str) -> bool {
        let totals = found("a total of (-?[0-9]+)", sentence).concat();
        let mut is_true = totals.iter().all(|it| self.output.contains(&format!("Total: {it}\n")));
        if let Some(found_line) =
            found("[Ll]ine ([0-9]+) of its output[a-z ]*: (.*)", sentence).pop()
        {
            let rows = Vec::from_iter(
                self.output.lines().skip(found_line[0].parse::<usize>().unwrap() - 1),
            );
            let numbers = |row: usize| found("(-?[0-9]+)", rows[row]).concat();
            let quoted = found("(?:^|its |has |and )(-?[0-9]+)[ ,]", &found_line[1]).concat();
            is_true &= quoted.iter().all(|it| numbers(0).contains(it));
            // Every grid here is counted from 0.
            is_true &= pairs(&found_line[1])
                .iter()
                .all(|&(row, column)| numbers(row as usize)[column as usize] == "1");
        }
        is_true
    }
}

/// The groups of each match.
fn found(pattern: &str, text: &str) -> Vec<Vec<String>> {
    let groups =
        |it: regex::Captures| it.iter().skip(1).map(|it| it.unwrap().as_str().to_owned()).collect();
    Regex::new(pattern).unwrap().captures_iter(text).map(groups).collect()
}

fn pairs(text: &str) -> Vec<Pair> {
    found(PAIR, text).iter().map(|it| (it[0].parse().unwrap(), it[1].parse().unwrap())).collect()
}

fn is_same(value: &Value, quoted: &str) -> bool {
    value.to_string().eq_ignore_ascii_case(quoted)
}

fn shared_line((row, column): Pair, (other_row, other_column): Pair) -> Option<&'static str> {
    match (row - other_row, column - other_column) {
        (0, _) => Some("a row"),
        (_, 0) => Some("a column"),
        (down, right) if down == right => Some("a \\ diagonal"),
        (down, right) if down == -right => Some("a / diagonal"),
        _ => None,
    }
}
