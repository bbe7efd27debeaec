//! Which messages belong to each strategy.

use clap::builder::PossibleValue;

use super::Message;
use crate::puzzle::Line;
use crate::strategy::Strategy;

impl Strategy {
    pub fn title(self) -> Message {
        match self {
            Self::BruteForce => msg!(strategy_brute_force),
            Self::Permutations => msg!(strategy_permutations),
            Self::Backtracking => msg!(strategy_backtracking),
            Self::ForwardChecking => msg!(strategy_forward_checking),
            Self::FewestFirst => msg!(strategy_fewest_first),
        }
    }

    /// What sets it apart, for a program that fills a `level` by trying each `choice`.
    pub(crate) fn rule(self, level: Line, choice: Line) -> Message {
        match self {
            Self::BruteForce => msg!(strategy_brute_force_rule, choice, level),
            Self::Permutations => msg!(strategy_permutations_rule, choice),
            Self::Backtracking => msg!(strategy_backtracking_rule),
            Self::ForwardChecking => msg!(strategy_forward_checking_rule, level, choice),
            Self::FewestFirst => msg!(strategy_fewest_first_rule, level, choice),
        }
    }
}

impl clap::ValueEnum for Strategy {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let rule = self.rule(Line::Column, Line::Row);
        Some(PossibleValue::new(<&str>::from(self)).help(rule))
    }
}
