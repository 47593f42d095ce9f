//! A board as a LaTeX table, and such a table as plain text again.

use super::write::{caption, cell, lines};
use crate::lab::{Board, Symbols, View};

const GREEK: &str = "\\alpha \\beta \\gamma \\delta \\varepsilon \\zeta \\eta \\theta \\iota \
    \\kappa \\lambda \\mu \\nu \\xi o \\pi \\rho \\sigma \\tau \\upsilon \\varphi \\chi \\psi \\omega";
const SUITS: &str = "\\spadesuit \\heartsuit \\diamondsuit \\clubsuit";

/// The symbols that are written as commands.
const COMMANDS: [(Symbols, &str); 2] = [(Symbols::Greek, GREEK), (Symbols::Suits, SUITS)];

const BEGIN: &str = "\\begin{tabular}";
const PACKAGE: &str = "% \\usepackage[table]{xcolor}\n";
const SHADE: &str = "\\cellcolor{black!30}";

/// The blank half of a pair. It prints nothing, and tells a reader which half is missing.
const HALF: &str = "\\phantom{.}";

/// A `tabular` that needs no package, unless it is shaded.
pub fn latex(board: &Board) -> String {
    let symbol = |symbols: Symbols, symbol| {
        let commands = COMMANDS.iter().find(|(set, _)| *set == symbols);
        let command = commands.and_then(|(_, commands)| commands.split(' ').nth(symbol));
        command.map_or_else(|| symbols.text(symbol), |command| format!("${command}$"))
    };
    let shaded = board.view == View::Shaded;
    let body = lines(board, " & ", " \\\\ \\hline\n", |spot| {
        let shade = if shaded && board.dark.contains(&spot) { SHADE } else { "" };
        let cell = cell(board, spot, symbol);
        let is_blank = cell.trim_matches(['.', '/']).is_empty();
        shade.to_owned() + &if is_blank { String::new() } else { cell.replace('.', HALF) }
    });
    let (comment, order) = (if shaded { PACKAGE } else { caption(board) }, board.order());
    format!("{comment}{BEGIN}{{|*{{{order}}}{{c|}}}}\n\\hline\n{body}\\end{{tabular}}\n")
}

/// The rows of a `tabular`, if `text` is one.
pub fn as_plain(text: &str) -> Option<String> {
    let (before, table) = text.split_once(BEGIN)?;
    let mut table = table.replace(HALF, ".").replace("\\hline", "");
    for (symbols, commands) in COMMANDS {
        for (symbol, command) in commands.split(' ').enumerate() {
            table = table.replace(&format!("${command}$"), &symbols.text(symbol));
        }
    }
    let shaded = before.contains(PACKAGE.trim()) || table.contains(SHADE);
    let cell = |cell: &str| {
        let bare = cell.trim().trim_start_matches(SHADE);
        let shade = if cell.contains(SHADE) { "b" } else { "w" };
        format!("{}{}", if bare.is_empty() { "." } else { bare }, if shaded { shade } else { "" })
    };
    let rows = table.lines().skip(1).take_while(|line| !line.contains("\\end"));
    let rows = rows.filter(|line| !line.trim().is_empty()).map(|line| {
        let cells = line.trim_end().trim_end_matches('\\').split('&');
        Vec::from_iter(cells.map(cell)).join(" ") + "\n"
    });
    Some(rows.collect())
}
