//! What is true of the board now.

use leptos::prelude::*;
use quadrille::lab::picture::{self, Face, MAX_DETAILED};
use quadrille::lab::{Board, Layer, Symbols, View};
use quadrille::latin::magic::{self, Sums};
use quadrille::latin::{Axis, Clash};

use super::{Bench, canvas, tray};
use crate::app::pages::lab::text::{self, lang};
use crate::app::widgets::{fairness, keyed, nothing, tables};

/// Up to this order every pair is listed.
const MAX_CHARTED: usize = 10;
/// Above this order the list would run off a projector's screen.
const MAX_PROJECTED: usize = 5;

pub fn view(bench: Bench) -> AnyView {
    let state = Memo::new(move |_| state(bench, &bench.board.read()));
    let under_cursor = move || {
        let board = bench.board.read();
        let face = if board.view == View::Apart { Face::Both } else { board.view.faces()[0] };
        (board.order() > MAX_DETAILED).then(|| canvas::describe(&board, face, bench.spot()))
    };
    let details = move |board: Board| match board.view {
        _ if bench.setup.picks => nothing(),
        View::Shaded => shades(&board),
        View::Together if board.order() <= MAX_CHARTED => pairs(bench, &board),
        _ => nothing(),
    };
    let next_move = move || {
        let piece = bench.hand.holding.get().and_then(|load| bench.piece_of(load));
        let piece = piece.map(|piece| text::choose_a_cell(&tray::name(&bench.board.read(), piece)));
        let line = bench.held.get().map(|_| text::choose_another_line());
        let pencil = (bench.is_pencilling() && bench.is_writable()).then(text::pencil_is_on);
        piece.or(line.or(pencil).map(String::from))
    };
    view! {
        <div class="status" role="status">
            <p class=move || state.read().0>{move || state.read().1.clone()}</p>
            <p class="finding">{bench.words}</p>
            <p class="hint">{next_move} {under_cursor}</p>
        </div>
        {bench.work.view(text::searching())}
        {keyed(move || bench.board.get(), details)}
    }
    .into_any()
}

fn clash(bench: Bench, board: &Board, clash: &Clash) -> String {
    if !bench.setup.named {
        return lang().clash(clash, board.symbols(Layer::First));
    }
    let player = &canvas::headings(bench, board.order())[clash.axis as usize][clash.line];
    text::plays_again(player, clash.spots.len(), clash.symbol + 1)
}

/// Whether a symbol repeats in a line of a layer that is meant to be Latin.
fn is_spoilt(bench: Bench, board: &Board) -> bool {
    !board.square.clashes().is_empty() || (!bench.setup.second_names_lines && board.has_clash())
}

/// The first clash of each layer. No count of pairs is given, since it would pass for progress.
fn clashes_of_pair(bench: Bench, board: &Board) -> String {
    let first = board.square.clashes().first().map(|first| clash(bench, board, first));
    let second = board.second.clashes().into_iter().find(|_| !bench.setup.second_names_lines);
    let second = second.map(|clash| lang().clash(&clash, board.symbols(Layer::Second)));
    let second =
        second.map(|clash| if bench.setup.pieces { clash } else { text::second_not_latin(&clash) });
    Vec::from_iter(first.into_iter().chain(second)).join(" ")
}

fn picks(board: &Board) -> (&'static str, String) {
    let Some(clash) = board.pick_clashes().into_iter().next() else {
        return if board.is_transversal_picked() {
            ("situation right", text::is_transversal().into())
        } else {
            ("situation", text::cells_picked(board.picked.len(), board.order()))
        };
    };
    let words = match clash.axis {
        Axis::Row => text::picks_share_row(clash.line + 1),
        Axis::Column => text::picks_share_column(clash.line + 1),
        Axis::Symbol => {
            text::picks_share_symbol(&board.symbols(Layer::First).name(clash.symbol, lang()))
        }
    };
    ("situation wrong", words)
}

/// The counts beside the square are those of its lines, so a shading may look finished too soon.
fn unfair_symbols(board: &Board) -> (&'static str, String) {
    let unfair = |axis| {
        let counts = board.shades(axis).into_iter().enumerate();
        Vec::from_iter(counts.filter(|(_, [light, dark])| light.abs_diff(*dark) > 1))
    };
    let symbols = unfair(Axis::Symbol);
    if symbols.is_empty() || !unfair(Axis::Row).is_empty() || !unfair(Axis::Column).is_empty() {
        return ("situation", String::new());
    }
    let name = |&(symbol, _): &(usize, _)| board.symbols(Layer::First).name(symbol, lang());
    ("situation wrong", text::symbols_are_unfair(&lang().list(symbols.iter().map(name))))
}

/// The CSS class and the sentence that say how the board stands.
fn state(bench: Bench, board: &Board) -> (&'static str, String) {
    let cells = board.order().pow(2);
    if bench.setup.picks {
        return picks(board);
    }
    if !matches!(board.view, View::Single | View::Shaded) && is_spoilt(bench, board) {
        return ("situation wrong", clashes_of_pair(bench, board));
    }
    if let Some(first) = board.square.clashes().first() {
        return ("situation wrong", clash(bench, board, first));
    }
    if matches!(board.view, View::Single | View::Shaded) {
        return match board.square.blanks() {
            0 if board.view == View::Shaded => unfair_symbols(board),
            0 => ("situation right", text::is_latin(board.order())),
            blanks => ("situation", text::blanks_left(blanks)),
        };
    }
    let sums = Sums::of([&board.square, &board.second]);
    let shown = text::pairs_shown(board.overlay().distinct(), cells);
    match board.second.clashes().first() {
        // A lesson asks this before the squares are slid together.
        _ if board.view == View::Apart && bench.setup.writable.is_empty() => {
            ("situation", String::new())
        }
        _ if !board.has_second() && !bench.setup.pieces => {
            ("situation", text::no_second_square().into())
        }
        Some(clash) => {
            let clash = lang().clash(clash, board.symbols(Layer::Second));
            let class =
                if board.overlay().is_orthogonal() { "situation" } else { "situation wrong" };
            (class, format!("{shown} {}", text::second_not_latin(&clash)))
        }
        None if !board.is_graeco_latin() => ("situation", shown),
        None if board.view != View::Magic => {
            ("situation right", text::is_graeco_latin(&lang().grouped(cells)))
        }
        None if sums.are_magic() => {
            ("situation right", text::is_magic(magic::constant(board.order())))
        }
        None => {
            let [first, second] = sums.diagonals;
            ("situation", text::diagonals_are_off(magic::constant(board.order()), first, second))
        }
    }
}

/// Every ordered pair, marked if it is missing or repeated.
fn pairs(bench: Bench, board: &Board) -> AnyView {
    let (overlay, order) = (board.overlay(), board.order());
    let [first, second] = Layer::BOTH.map(|layer| board.symbols(layer));
    let pair = |(a, b): (usize, usize)| {
        let times = overlay.times((a, b));
        let class = ["missing", "once", "repeated"][times.min(2)];
        let label = text::pair_times(&first.name(a, lang()), &second.name(b, lang()), times);
        let lower = match first {
            Symbols::Shapes => picture::swatch(first, a),
            Symbols::Pieces => picture::tinted(first, a, b),
            _ => first.text(a),
        };
        let upper =
            if second == Symbols::Suits { picture::swatch(second, b) } else { second.text(b) };
        view! { <li class=class aria-label=label inner_html=lower + &upper></li> }
    };
    let missing = overlay.missing().count();
    let repeated = board.square.spots().filter(|&pair| overlay.times(pair) > 1).count();
    // A tray already shows which pairs are missing.
    let chart = (!bench.setup.pieces).then(|| {
        let pairs = board.square.spots().map(pair).collect_view();
        let is_long = order > MAX_PROJECTED;
        view! { <ul class:long=is_long aria-label=text::pairs() style=("--order", order.to_string())>{pairs}</ul> }
    });
    let is_spoilt = is_spoilt(bench, board);
    let counts = (!is_spoilt || missing > 0).then(|| {
        view! {
            <p class="hint">
                <span class:missing={missing > 0}>{text::missing_pairs(missing)}</span>
                <span class:repeated={repeated > 0}>{text::repeated_pairs(repeated)}</span>
            </p>
        }
    });
    view! {
        <div class="pairs" class:spoilt=is_spoilt>
            {is_spoilt.then(|| view! { <p class="hint">{text::pairs_do_not_count()}</p> })}
            {chart}
            {counts}
        </div>
    }
    .into_any()
}

fn shades(board: &Board) -> AnyView {
    let round = |(symbol, [light, dark]): (usize, [usize; 2])| {
        let symbols = board.symbols(Layer::First);
        view! {
            <li class:right=light == dark aria-label=text::round_shades(&symbols.name(symbol, lang()), light, dark)>
                <span inner_html=picture::swatch(symbols, symbol)></span>
                {format!("{light}:{dark}")}
            </li>
        }
    };
    let rounds = board.shades(Axis::Symbol).into_iter().enumerate().take(MAX_DETAILED).map(round);
    view! {
        {tables::legend(text::row_has_white(), text::row_has_black(), text::shading_legend())}
        <ul class="round-shades" aria-label=text::rounds()>{rounds.collect_view()}</ul>
        <div class="fairness">{board.fairness().map(|found| fairness::conditions(&found))}</div>
    }
    .into_any()
}
