//! A program's table, written out in its language.

use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, context};

use super::printer::Printer;
use super::statement::Statement;
use super::table::{TableRow, facts};
use super::{Bug, Language, Program, Safety, StatementKind, Table};
use crate::messages::Locale;
use crate::puzzle::Size;

pub struct ListingLine {
    pub depth: usize,
    pub code: String,
    /// The row of the table that it shows. A closing brace has none.
    pub row: Option<usize>,
}

/// A whole program that runs. With `trace`, it prints its steps in place of its solutions.
pub fn listing(program: Program, size: Size, trace: bool, locale: Locale) -> String {
    let mut table = Table::new(program, size);
    if trace {
        add_tracing(&mut table);
    }
    // The templates hold what is around the search: its variables, its printing and `main`.
    let (template, margin, indent) = match program.language {
        Language::Cpp => (include_str!("../../assets/listings/queens.cpp.jinja"), 0, 2),
        Language::Python => (include_str!("../../assets/listings/queens.py.jinja"), 0, 4),
        Language::Java => (include_str!("../../assets/listings/Queens.java.jinja"), 2, 2),
    };
    let mut functions = Vec::new();
    for line in lines(&table, program, locale) {
        let indented = " ".repeat(margin + indent * line.depth) + &line.code;
        functions.push(indented.trim_end().to_owned());
        if line.code.is_empty() && program.language == Language::Python {
            functions.push(String::new());
        }
    }
    let level = program.level();
    let choice = program.choice();
    let count = size.n();
    let title = if program.first {
        msg!(listing_finds_one_way, count, level)
    } else {
        msg!(listing_finds_every_way, count, level)
    };
    let comments = context! {
        title => locale.text(title),
        stack => locale.text(msg!(listing_stack_comment, choice)),
        list_as_stack => locale.text(msg!(listing_list_as_stack_comment, choice)),
        list => locale.text(msg!(listing_list_comment, choice, level)),
        board => locale.text(msg!(listing_board_comment)),
        flags => locale.text(msg!(listing_flags_comment, choice)),
    };

    let first_call = if program.iterative {
        "solve()".to_owned()
    } else {
        format!("solve({})", program.number(0))
    };
    let values = context! {
        comments,
        first_call,
        uses_abs => program.safety == Safety::Scan || program.has(Bug::AbsDiagonal),
        functions => functions.join("\n"),
        trace,
        ..facts(program, size)
    };
    let mut environment = Environment::new();
    environment.set_syntax(SyntaxConfig::builder().trim_blocks(true).build().unwrap_or_default());
    environment.render_str(template, values).expect("a test renders every listing")
}

/// The functions of the search, with a blank line between them.
pub fn lines(table: &Table, program: Program, locale: Locale) -> Vec<ListingLine> {
    let mut lines: Vec<ListingLine> = Vec::new();
    // The depths of the blocks whose brace is still open.
    let mut open: Vec<usize> = Vec::new();
    let brace = |depth: usize| ListingLine { depth, code: "}".into(), row: None };
    for (at, row) in table.rows.iter().enumerate() {
        while let Some(depth) = open.pop_if(|depth| *depth >= row.depth) {
            lines.push(brace(depth));
        }
        if row.depth == 0 && at > 0 {
            lines.push(ListingLine { depth: 0, code: String::new(), row: None });
        }
        let body = &table.rows[table.body(at)];
        let statements = body.iter().filter(|inner| inner.depth == row.depth + 1).count();
        let mut code = Printer { program, locale }.statement(&row.statement);
        if program.language != Language::Python {
            if row.depth == 0 || statements > 1 {
                code += " {";
                open.push(row.depth);
            } else if statements == 0 && row.kind != StatementKind::MissingUndo {
                code += ";";
            }
        }
        if matches!(row.statement, Statement::Else(_))
            && lines.pop_if(|line| line.row.is_none()).is_some()
        {
            code = format!("}} {code}");
        }
        lines.push(ListingLine { depth: row.depth, code, row: Some(at) });
    }
    lines.extend(open.into_iter().rev().map(brace));
    lines
}

fn add_tracing(table: &mut Table) {
    // The later row comes first, so that inserting does not move the other.
    for (at, verb) in [(table.remove_row(), "remove"), (table.place_row(), "place")] {
        let TableRow { kind, depth, .. } = table.rows[at];
        if kind != StatementKind::MissingUndo {
            let trace =
                TableRow { kind: StatementKind::Trace, depth, statement: Statement::Trace(verb) };
            table.rows.insert(table.body(at).end, trace);
        }
    }
}
