//! The variable by which a search chooses its next square.

use crate::recording::{Expression, Kind, Statement, Statements};

/// Each candidate costs a pass over the start of the recording.
const MOST_CANDIDATES: usize = 32;

/// A variable or an element, and the statements that set it.
#[derive(Clone)]
pub struct Choice<'a> {
    pub target: &'a Expression,
    pub statements: Vec<&'a Statement>,
}

impl<'a> Choice<'a> {
    /// The choice of a program that is written as the textbooks write it.
    pub fn usual(statements: &'a Statements) -> Option<Self> {
        Self::of_recursion(statements).or_else(|| Self::of_loop(statements))
    }

    /// The `x[k]` of a program that counts it up, and counts `k` up and down.
    fn of_loop(statements: &'a Statements) -> Option<Self> {
        let is_counted = |target: &Expression, operator| {
            statements.all.iter().any(|it| it.counts(target, operator))
        };
        statements.all.iter().find_map(|statement| {
            let target @ Expression::Element(_, level) = statement.targets.first()? else {
                return None;
            };
            let is_choice =
                statement.counts(target, "+") && is_counted(level, "+") && is_counted(level, "-");
            is_choice.then(|| Self::of_assignment(statements, statement, target))
        })
    }

    /// With every other assignment to the same thing in its function.
    fn of_assignment(statements: &'a Statements, one: &Statement, target: &'a Expression) -> Self {
        let is_same = |other: &&Statement| {
            other.kind == Kind::Simple
                && other.function == one.function
                && other.targets.contains(target)
        };
        Self { target, statements: statements.all.iter().filter(is_same).collect() }
    }

    /// The innermost `for` in which a function calls itself.
    pub fn of_recursion(statements: &'a Statements) -> Option<Self> {
        let recurs = |it: &Statement| {
            statements.all[it.body.clone()].iter().any(Statement::calls_own_function)
        };
        let found = statements.all.iter().rfind(|it| it.kind == Kind::For && recurs(it))?;
        Some(Self { target: found.targets.first()?, statements: vec![found] })
    }

    /// The variable of each `for`, and each thing that a function assigns to in a loop.
    pub fn candidates(statements: &'a Statements) -> Vec<Self> {
        let mut candidates = Vec::<Self>::new();
        let loops = Vec::from_iter(statements.all.iter().filter(|it| it.is_loop()));
        let is_in_loop = |id: usize| loops.iter().any(|it| it.body.contains(&id));
        for statement in &statements.all {
            if candidates.len() >= MOST_CANDIDATES {
                break;
            }
            for target in &statement.targets {
                if statement.kind == Kind::For {
                    candidates.push(Self { target, statements: vec![statement] });
                } else if is_in_loop(statement.id)
                    && !candidates
                        .iter()
                        .any(|known| known.target == target && known.is_set_by(statement))
                {
                    candidates.push(Self::of_assignment(statements, statement, target));
                }
            }
        }
        candidates
    }

    /// Whether it is named `col`, or is the second index of a grid that is assigned to.
    pub fn is_column(&self, statements: &Statements) -> bool {
        let is_second_index = |target: &Expression| {
            let Expression::Element(row, index) = target else { return false };
            **index == *self.target && matches!(**row, Expression::Element(..))
        };
        let mut in_loop =
            statements.all[self.statements[0].body.clone()].iter().flat_map(|it| &it.targets);
        matches!(self.target, Expression::Variable(name) if name.to_lowercase().starts_with("col"))
            || in_loop.any(is_second_index)
    }

    pub fn is_set_by(&self, statement: &Statement) -> bool {
        self.statements.iter().any(|it| it.id == statement.id)
    }
}
