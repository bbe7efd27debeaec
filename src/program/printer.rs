//! Writing a parsed statement in C++, Python or Java, without braces or a last semicolon.

use itertools::Itertools;

use super::statement::{Expression, Function, Operator, Statement, Variable};
use super::{Language, Program};
use crate::messages::Locale;

#[derive(Clone, Copy)]
pub struct Printer {
    pub program: Program,
    /// The language of comments.
    pub locale: Locale,
}

impl Printer {
    pub fn statement(self, statement: &Statement) -> String {
        let is_python = self.program.language == Language::Python;
        let head = |keyword: &str, condition: &Expression| match self.expression(condition) {
            condition if is_python => format!("{keyword} {condition}:"),
            condition => format!("{keyword} ({condition})"),
        };
        match statement {
            Statement::Function { function, returns_value, parameters } => {
                self.function(*function, *returns_value, parameters)
            }
            Statement::For { variable, first, comparison, limit } => {
                self.for_loop(*variable, first, *comparison, limit)
            }
            Statement::While(condition) => head("while", condition),
            Statement::If(condition, None) => head("if", condition),
            Statement::If(condition, Some(then)) => {
                head("if", condition) + " " + &self.statement(then)
            }
            Statement::Else(then) if is_python => format!("else: {}", self.statement(then)),
            Statement::Else(then) => format!("else {}", self.statement(then)),
            Statement::Return(None) => "return".to_owned(),
            Statement::Return(Some(value)) => format!("return {}", self.expression(value)),
            Statement::Declare(all) | Statement::Evaluate(all) if is_python && all.len() > 1 => {
                self.tuple_assignment(all)
            }
            Statement::Declare(all) if !is_python => format!("int {}", self.list(all, ", ")),
            Statement::Declare(all) | Statement::Evaluate(all) => self.list(all, "; "),
            Statement::MissingUndo => {
                // Python's tracer does not stop on a line that is only a comment.
                let start = if is_python { "pass  #" } else { "//" };
                format!("{start} {}", self.locale.text(msg!(listing_missing_undo_comment)))
            }
            Statement::Trace(verb) => self.trace(verb),
        }
    }

    fn function(self, function: Function, returns_value: bool, names: &[Variable]) -> String {
        let name = self.name(function);
        let parameters = names.iter();
        let [nothing, truth] = match self.program.language {
            Language::Cpp => ["void", "bool"],
            Language::Python => ["None", "bool"],
            Language::Java => ["static void", "static boolean"],
        };
        let result = if returns_value { truth } else { nothing };
        if self.program.language == Language::Python {
            let parameters = parameters.map(|name| format!("{name}: int")).join(", ");
            return format!("def {name}({parameters}) -> {result}:");
        }
        format!("{result} {name}({})", parameters.map(|name| format!("int {name}")).join(", "))
    }

    fn for_loop(
        self,
        name: Variable,
        first: &Expression,
        comparison: Operator,
        limit: &Expression,
    ) -> String {
        let start = self.expression(first);
        let end = self.expression(limit);
        if self.program.language != Language::Python {
            return format!("for (int {name} = {start}; {name} {comparison} {end}; {name}++)");
        }
        // A range leaves out its end.
        let end = match (comparison, limit) {
            (Operator::Less, _) => end,
            (_, Expression::Number(last)) => (last + 1).to_string(),
            _ => format!("{end} + 1"),
        };
        match first {
            Expression::Number(0) => format!("for {name} in range({end}):"),
            _ => format!("for {name} in range({start}, {end}):"),
        }
    }

    /// Python writes `r++` and `c = 1` as `r, c = r+1, 1`.
    fn tuple_assignment(self, assignments: &[Expression]) -> String {
        let sides = assignments.iter().map(|assignment| match assignment {
            Expression::Binary { left, right, .. } => {
                (self.expression(left), self.expression(right))
            }
            Expression::Count(variable, operator) => {
                (variable.to_string(), format!("{variable}{operator}1"))
            }
            _ => unreachable!("only assignments share a row"),
        });
        let (names, values): (Vec<String>, Vec<String>) = sides.unzip();
        format!("{} = {}", names.join(", "), values.join(", "))
    }

    fn trace(self, verb: &str) -> String {
        let [row, column] = if self.program.is_handout() { ["j", "i"] } else { ["row", "col"] };
        match self.program.language {
            Language::Cpp => {
                format!(r#"std::printf("{verb} (%d,%d)\n", {row}, {column}); std::fflush(stdout)"#)
            }
            Language::Python => format!(r#"print(f"{verb} ({{{row}}},{{{column}}})", flush=True)"#),
            Language::Java => {
                format!(r#"System.out.println("{verb} (" + {row} + "," + {column} + ")")"#)
            }
        }
    }

    pub fn expression(self, expression: &Expression) -> String {
        let language = self.program.language;
        let is_python = language == Language::Python;
        let inner = |it| self.expression(it);
        match expression {
            Expression::Number(number) => number.to_string(),
            Expression::Size => "N".to_owned(),
            Expression::Truth(value) => language.truth(*value).to_owned(),
            Expression::Letter(letter) => language.quoted(*letter),
            Expression::Variable(variable) => variable.to_string(),
            Expression::Count(variable, by) if is_python => {
                format!("{variable} {by}= 1")
            }
            Expression::Count(variable, by) => format!("{variable}{by}{by}"),
            Expression::Element(array, index) => {
                format!("{}[{}]", self.program.array_name(*array), inner(index))
            }
            Expression::Square(row, column) => format!("board[{}][{}]", inner(row), inner(column)),
            Expression::Not(operand) if is_python => match **operand {
                Expression::Call(Function::IsEmpty, _) => "len(s) > 0".to_owned(),
                _ => format!("not {}", inner(operand)),
            },
            Expression::Not(operand) => format!("!{}", inner(operand)),
            Expression::Bracketed(inside) => format!("({})", inner(inside)),
            Expression::Binary { left, operator, right, is_spaced } => {
                let between = match operator {
                    Operator::And => language.and().to_owned(),
                    Operator::Or => language.or().to_owned(),
                    _ if *is_spaced => format!(" {operator} "),
                    _ => operator.to_string(),
                };
                inner(left) + &between + &inner(right)
            }
            // C++'s `pop` does not return what it removes.
            Expression::Call(Function::Pop, _) if language == Language::Cpp => {
                "s.top(); s.pop()".to_owned()
            }
            Expression::Call(function, arguments) => {
                format!("{}({})", self.name(*function), self.list(arguments, ", "))
            }
        }
    }

    fn list(self, expressions: &[Expression], between: &str) -> String {
        expressions.iter().map(|expression| self.expression(expression)).join(between)
    }

    fn name(self, function: Function) -> String {
        match (function, self.program.language) {
            (Function::IsSafe, language) => language.is_safe().to_owned(),
            (Function::Print, Language::Python) => "show".to_owned(),
            (Function::Push, Language::Python) => "s.append".to_owned(),
            _ => function.to_string(),
        }
    }
}
