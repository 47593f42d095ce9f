//! What the Latin-square lab finds.

use super::{Lang, Noun};
use crate::lab::query::Verdict;
use crate::lab::typed::Unreadable;
use crate::lab::{Board, Layer, NoMatch, Symbols};
use crate::latin::completion::{Need, NoCompletion};
use crate::latin::orthogonal::{Method, NoPair};
use crate::latin::{Axis, Clash, Entry, MAX_ORDER, TooLarge};
use crate::pairing::scheveningen::MAX_TEAM;
use crate::say;

const CELL: Noun = Noun(["cell", "cells"], ["клетка", "клетки", "клеток"]);
const ROW: Noun = Noun(["row", "rows"], ["строка", "строки", "строк"]);
const COLUMN: Noun = Noun(["column", "columns"], ["столбец", "столбца", "столбцов"]);
const TRANSVERSAL: Noun =
    Noun(["transversal", "transversals"], ["трансверсаль", "трансверсали", "трансверсалей"]);

impl Lang {
    pub fn times(self, n: usize) -> String {
        match n {
            2 => say!(self, "twice", "дважды"),
            _ => self.count(n, Noun(["time", "times"], ["раз", "раза", "раз"])),
        }
    }

    pub fn clash(self, clash: &Clash, symbols: Symbols) -> String {
        let (n, symbol) = (clash.line + 1, symbols.name(clash.symbol, self));
        let times = self.times(clash.spots.len());
        match clash.axis {
            Axis::Row => say!(
                self,
                "Row {n} holds {symbol} {times}.",
                "В строке {n} символ {symbol} стоит {times}."
            ),
            _ => say!(
                self,
                "Column {n} holds {symbol} {times}.",
                "В столбце {n} символ {symbol} стоит {times}."
            ),
        }
    }

    pub fn too_large(self, TooLarge(limit): TooLarge) -> String {
        say!(
            self,
            "This is worked out only up to order {limit}.",
            "Это вычисляется только до порядка {limit}."
        )
    }

    pub fn no_pair(self, why: NoPair, order: usize) -> String {
        match why {
            NoPair::TooLarge(limit) => self.too_large(limit),
            NoPair::CannotExist => say!(
                self,
                "Two orthogonal Latin squares of order {order} cannot exist. Every order but 2 and 6 has a pair.",
                "Двух ортогональных латинских квадратов порядка {order} не существует. Пара есть для всех порядков, кроме 2 и 6."
            ),
        }
    }

    pub fn no_match(self, why: NoMatch) -> String {
        match why {
            NoMatch::NotLatin => say!(
                self,
                "A match needs a full Latin square: no blanks and no clashes.",
                "Для матча нужен полный латинский квадрат: без пустых клеток и повторов."
            ),
            NoMatch::TooLarge => say!(
                self,
                "A match has at most {MAX_TEAM} players a side.",
                "В матче не больше {MAX_TEAM} участников в команде."
            ),
        }
    }

    pub fn unreadable(self, why: &Unreadable) -> String {
        match why {
            Unreadable::Empty => say!(
                self,
                "There is no square here. Put each row on a line.",
                "Здесь нет квадрата. Запишите каждую строку отдельно."
            ),
            Unreadable::TooLarge => say!(
                self,
                "This is too large: a square may have at most {MAX_ORDER} rows and columns.",
                "Квадрат слишком велик: строк и столбцов может быть не больше {MAX_ORDER}."
            ),
            &Unreadable::Ragged { row, found, first } => {
                let (row, found) = (row + 1, self.count(found, CELL));
                say!(
                    self,
                    "Row {row} has {found}, but row 1 has {first}. Write a dot for a blank.",
                    "В строке {row} — {found}, а в первой — {first}. Пустую клетку обозначьте точкой."
                )
            }
            &Unreadable::NotSquare { rows, columns } => {
                let (rows, columns) = (self.count(rows, ROW), self.count(columns, COLUMN));
                say!(
                    self,
                    "This is not a square: it has {rows} and {columns}.",
                    "Это не квадрат: здесь {rows} и {columns}."
                )
            }
            Unreadable::Stray { row, symbol, order } => {
                let row = row + 1;
                say!(
                    self,
                    "Row {row} holds “{symbol}”, which is not one of the {order} symbols of a square of this order.",
                    "В строке {row} стоит лишний символ «{symbol}»: в квадрате порядка {order} их только {order}."
                )
            }
            Unreadable::Cut => say!(
                self,
                "Part of this link is missing or changed. Ask for it again, and copy all of it.",
                "Часть ссылки потеряна или изменена. Попросите её ещё раз и скопируйте целиком."
            ),
        }
    }

    pub fn method(self, method: Method) -> String {
        match method {
            Method::Cyclic => say!(
                self,
                "For an odd order the pair is row + column and 2 × row + column, counted round the order.",
                "При нечётном порядке пара — это «строка + столбец» и «2 × строка + столбец» по модулю порядка."
            ),
            Method::Field => say!(
                self,
                "For a power of 2 the pair comes from the arithmetic of a finite field.",
                "Для степени двойки пару даёт арифметика конечного поля."
            ),
            Method::Product(a, b) => say!(
                self,
                "This pair is a product: each cell of a pair of order {a} holds a pair of order {b}.",
                "Эта пара — произведение: в каждую клетку пары порядка {a} вложена пара порядка {b}."
            ),
            Method::Differences => say!(
                self,
                "Euler thought this order impossible. A few cells are shifted along the diagonals, and a pair of order 3 fills the corner.",
                "Эйлер считал этот порядок невозможным. Несколько клеток сдвигаются вдоль диагоналей, а угол занимает пара порядка 3."
            ),
            Method::Wilson { t, u } => say!(
                self,
                "Euler thought this order impossible. Wilson's construction builds it as 3 × {t} + {u}.",
                "Эйлер считал этот порядок невозможным. Конструкция Уилсона строит его как 3 × {t} + {u}."
            ),
        }
    }

    fn unmet(self, need: Need, forced: usize, symbols: Symbols) -> String {
        let [row, column, symbol] = need.known;
        let (row, column, symbol) = (row + 1, column + 1, symbols.name(symbol, self));
        let need = match need.open {
            Axis::Symbol => say!(
                self,
                "no symbol fits in row {row}, column {column}",
                "в строку {row}, столбец {column} не подходит ни один символ"
            ),
            Axis::Column => say!(
                self,
                "row {row} has no place for {symbol}",
                "в строке {row} нет места для символа {symbol}"
            ),
            Axis::Row => say!(
                self,
                "column {column} has no place for {symbol}",
                "в столбце {column} нет места для символа {symbol}"
            ),
        };
        let cells = self.count(forced, CELL);
        match forced {
            0 => say!(self, "It cannot be completed: {need}.", "Дополнить нельзя: {need}."),
            _ => say!(
                self,
                "It cannot be completed: fill in what is forced ({cells}), and {need}.",
                "Дополнить нельзя: впишите всё, что вынуждено ({cells}), и {need}."
            ),
        }
    }

    fn hint(self, forced: Option<Need>, [row, column, symbol]: Entry, symbols: Symbols) -> String {
        let (row, column, symbol) = (row + 1, column + 1, symbols.name(symbol, self));
        match forced.map(|need| need.open) {
            Some(Axis::Symbol) => say!(
                self,
                "Only {symbol} fits in row {row}, column {column}: its row and column hold all the others.",
                "В строку {row}, столбец {column} подходит только символ {symbol}: остальные уже есть в строке или столбце."
            ),
            Some(Axis::Column) => say!(
                self,
                "Row {row} needs {symbol}, and has a place for it only in column {column}.",
                "Строке {row} нужен символ {symbol}, а место для него есть только в столбце {column}."
            ),
            Some(Axis::Row) => say!(
                self,
                "Column {column} needs {symbol}, and has a place for it only in row {row}.",
                "Столбцу {column} нужен символ {symbol}, а место для него есть только в строке {row}."
            ),
            None => say!(
                self,
                "No cell is forced yet. With {symbol} in row {row}, column {column} the square can still be finished.",
                "Вынужденных клеток пока нет. С символом {symbol} в строке {row}, столбце {column} квадрат можно закончить."
            ),
        }
    }

    fn class(self, reduced: usize, cyclic: bool, place: Option<(usize, usize)>) -> String {
        let place = place.map_or_else(String::new, |(place, of)| {
            let place = place + 1;
            say!(self, "Isotopy class {place} of {of}. ", "Класс изотопии {place} из {of}. ")
        });
        let (reduced, can) =
            (self.grouped(reduced), if cyclic { ("can", "можно") } else { ("cannot", "нельзя") });
        let can = self.pick(can.0, can.1);
        say!(
            self,
            "{place}Swaps of rows, columns and symbols {can} make this square the cyclic one. Reduced squares within their reach: {reduced}.",
            "{place}Перестановками строк, столбцов и символов этот квадрат {can} превратить в циклический. Приведённых квадратов в его классе: {reduced}."
        )
    }

    pub fn lab_verdict(self, verdict: &Verdict, board: &Board) -> String {
        let (symbols, order) = (board.symbols(Layer::First), board.order());
        match *verdict {
            Verdict::NotLatin => say!(
                self,
                "That needs a full Latin square: fill the blanks and clear the clashes first.",
                "Для этого нужен полный латинский квадрат: заполните пустые клетки и уберите повторы."
            ),
            Verdict::Full => say!(self, "The square is full already.", "Квадрат уже заполнен."),
            Verdict::TooLarge(limit) | Verdict::Incomplete(NoCompletion::TooLarge(limit)) => {
                self.too_large(limit)
            }
            Verdict::Incomplete(NoCompletion::Clash(ref clash)) => {
                say!(self, "Clear the clash first. ", "Сначала уберите повтор. ")
                    + &self.clash(clash, symbols)
            }
            Verdict::Incomplete(NoCompletion::Unmet { need, ref forced }) => {
                self.unmet(need, forced.len(), symbols)
            }
            Verdict::Incomplete(NoCompletion::Exhausted) => say!(
                self,
                "It cannot be completed: every way to go on was tried, and each ends at a cell that nothing fits.",
                "Дополнить нельзя: перебраны все продолжения, и каждое заходит в тупик."
            ),
            Verdict::Forced(need, entry) => self.hint(Some(need), entry, symbols),
            Verdict::Guessed(entry) => self.hint(None, entry, symbols),
            Verdict::Completed => say!(self, "The blanks are filled.", "Пустые клетки заполнены."),
            Verdict::Drawn => say!(
                self,
                "Drawn from all the squares of order {order}, by Jacobson and Matthews's random walk.",
                "Выбран из всех квадратов порядка {order} случайным блужданием Джейкобсона — Мэтьюза."
            ),
            Verdict::Reduced => say!(
                self,
                "Reduced: the columns and then the rows were sorted, to put the first row and column in order.",
                "Квадрат приведён: столбцы, а затем строки переставлены так, что первая строка и первый столбец идут по порядку."
            ),
            Verdict::Class { reduced_squares, cyclic, place } => {
                self.class(reduced_squares, cyclic, place)
            }
            Verdict::NoTransversal | Verdict::NoMate { transversals: 0 } => say!(
                self,
                "This square has no transversal, so it has no orthogonal mate. A square of another class may have one.",
                "У этого квадрата нет трансверсалей, а значит, нет и ортогонального ему. У квадрата другого класса он может быть."
            ),
            Verdict::Transversal { nth, of } => {
                let (nth, of) = (nth + 1, of.map(|all| self.grouped(all)));
                let of = of.map_or_else(String::new, |all| say!(self, " of {all}", " из {all}"));
                say!(
                    self,
                    "Transversal {nth}{of}: one cell in every row and column, and every symbol once.",
                    "Трансверсаль {nth}{of}: по клетке в каждой строке и столбце, и все символы разные."
                )
            }
            Verdict::Mate { transversals } => {
                let all = self.count(transversals, TRANSVERSAL);
                say!(
                    self,
                    "The square has {all}, and {order} of them share no cell. Each of those takes one symbol of the mate.",
                    "У квадрата {all}, и {order} из них не пересекаются. Каждая из них получает свой символ второго квадрата."
                )
            }
            Verdict::NoMate { transversals } => {
                let all = self.count(transversals, TRANSVERSAL);
                say!(
                    self,
                    "There is no mate. The square has {all}, but among any {order} of them two share a cell.",
                    "Ортогонального квадрата нет. У квадрата {all}, но среди любых {order} из них найдутся две пересекающиеся."
                )
            }
            Verdict::Pair(Ok(method)) => self.method(method),
            Verdict::Pair(Err(why)) => self.no_pair(why, order),
            Verdict::ShadedByMate => say!(
                self,
                "Dark wherever the mate holds its 2nd, 4th, … symbol. Every row, column and round meets each of them once.",
                "Тёмные клетки — там, где во втором квадрате стоит 2-й, 4-й, … символ. В каждой строке, столбце и туре каждый из них встречается один раз."
            ),
            Verdict::ShadedBySearch => say!(
                self,
                "A search found this shading: every row, column and round is half dark.",
                "Эту раскраску нашёл перебор: в каждой строке, столбце и туре тёмных клеток ровно половина."
            ),
            Verdict::ShadedNearly => say!(
                self,
                "An odd number of games cannot be halved. Here every count is off by one, which is the best there is.",
                "Нечётное число партий не делится пополам. Здесь везде разница в одну, и лучше не бывает."
            ),
            Verdict::NoShading => say!(
                self,
                "Every shading was tried: none makes each row, column and round of this square half dark.",
                "Перебраны все раскраски: ни в одной нет ровно половины тёмных клеток в каждой строке, столбце и туре."
            ),
            Verdict::TooLargeToShade { is_odd: true } => say!(
                self,
                "An odd order is searched only up to 7. For a larger one, open the Scheveningen table under Schedules in the lab.",
                "Нечётные порядки перебираются только до 7. Для большего откройте в лаборатории схевенингенскую таблицу из раздела «Расписания»."
            ),
            Verdict::TooLargeToShade { is_odd: false } => say!(
                self,
                "A square this large is shaded by its mate. Build an orthogonal pair first.",
                "Такой большой квадрат раскрашивают по ортогональному. Сначала постройте ортогональную пару."
            ),
        }
    }
}
