### The lab of Latin squares. The order of a square is its number of rows.
### $symbol is a digit, a letter or the name of a figure.

## The figures that can stand for symbols. A name is used as $symbol above, and by itself.

# $is-hollow (Boolean)
figure-circle =
    { $is-hollow ->
        [yes] the white circle
       *[no] the circle
    }
# $is-hollow (Boolean)
figure-triangle =
    { $is-hollow ->
        [yes] the white triangle
       *[no] the triangle
    }
# $is-hollow (Boolean)
figure-square =
    { $is-hollow ->
        [yes] the white square
       *[no] the square
    }
# $is-hollow (Boolean)
figure-star =
    { $is-hollow ->
        [yes] the white star
       *[no] the star
    }
# $is-hollow (Boolean)
figure-cross =
    { $is-hollow ->
        [yes] the white cross
       *[no] the cross
    }
# $is-hollow (Boolean)
figure-heart =
    { $is-hollow ->
        [yes] the white heart
       *[no] the heart
    }
# $is-hollow (Boolean)
figure-king =
    { $is-hollow ->
        [yes] the white king
       *[no] the king
    }
# $is-hollow (Boolean)
figure-queen =
    { $is-hollow ->
        [yes] the white queen
       *[no] the queen
    }
# $is-hollow (Boolean)
figure-rook =
    { $is-hollow ->
        [yes] the white rook
       *[no] the rook
    }
# $is-hollow (Boolean)
figure-bishop =
    { $is-hollow ->
        [yes] the white bishop
       *[no] the bishop
    }
# $is-hollow (Boolean)
figure-knight =
    { $is-hollow ->
        [yes] the white knight
       *[no] the knight
    }
# $is-hollow (Boolean)
figure-pawn =
    { $is-hollow ->
        [yes] the white pawn
       *[no] the pawn
    }
# $rank (Number)
card-rank =
    { $rank ->
        [0] the ace
        [1] the king
        [2] the queen
       *[other] the jack
    }
# $suit (Number)
card-suit =
    { $suit ->
        [0] spades
        [1] hearts
        [2] diamonds
       *[other] clubs
    }

## Faults of a square

# $number (Number), $symbol (String), $times (Number)
square-row-clash =
    { $times ->
        [2] Row { $number } contains { $symbol } twice.
       *[other] Row { $number } contains { $symbol } { $times } times.
    }
# $number (Number), $symbol (String), $times (Number)
square-column-clash =
    { $times ->
        [2] Column { $number } contains { $symbol } twice.
       *[other] Column { $number } contains { $symbol } { $times } times.
    }
# $limit (Number)
square-too-large = Quadrille can work this out only for squares up to order { $limit }.
# $order (Number)
square-no-pair = Two orthogonal Latin squares of order { $order } cannot exist. There is a pair for every order except 2 and 6.
square-match-needs-latin = A match needs a complete Latin square. Fill in the blanks and correct any clashes first.
# $limit (Number)
square-match-too-large = A match can have at most { $limit } players a side.

## Why a typed square or a link cannot be read

square-unreadable-empty = There is no square here. Put each row on a line of its own.
# $limit (Number)
square-unreadable-too-large = This is too large: a square may have at most { $limit } rows and columns.
# $row (Number), $cells (Number), $expected (Number)
square-unreadable-ragged =
    { $cells ->
        [one] Row { $row } has { $cells } cell, but row 1 has { $expected }. Write a dot for a blank.
       *[other] Row { $row } has { $cells } cells, but row 1 has { $expected }. Write a dot for a blank.
    }
# $rows (Number), $columns (Number)
square-unreadable-not-square =
    { $rows ->
        [one] This is not a square: it has { $rows } row and { $columns ->
                [one] { $columns } column
               *[other] { $columns } columns
            }.
       *[other] This is not a square: it has { $rows } rows and { $columns ->
                [one] { $columns } column
               *[other] { $columns } columns
            }.
    }
# $row (Number), $symbol (String), $order (Number)
square-unreadable-stray = Row { $row } contains “{ $symbol }”, which is not one of the { $order } symbols of a square of this order.
square-unreadable-cut = Part of this link is missing or has been changed. Ask for it again, and copy all of it.

## How an orthogonal pair was built

square-method-cyclic = For an odd order, one square is row + column and the other is 2 × row + column, both modulo the order.
square-method-field = When the order is a power of 2, the pair comes from arithmetic in a finite field.
# $outer-order (Number), $inner-order (Number)
square-method-product = This pair is a product: each cell of a pair of order { $outer-order } is replaced by a pair of order { $inner-order }.
square-method-differences = Euler thought this order impossible. A few cells are shifted along the diagonals, and a pair of order 3 fills the corner.
# $part (Number), $rest (Number)
square-method-wilson = Euler thought this order impossible. Wilson's construction builds it as 3 × { $part } + { $rest }.

## Why a square cannot be completed. $forced counts the cells that must be filled in first.

# $forced (Number), $row (Number), $column (Number)
square-stuck-symbol =
    { $forced ->
        [0] The square cannot be completed: no symbol fits in row { $row }, column { $column }.
        [one] The square cannot be completed: once the { $forced } forced cell is filled in, no symbol fits in row { $row }, column { $column }.
       *[other] The square cannot be completed: once the { $forced } forced cells are filled in, no symbol fits in row { $row }, column { $column }.
    }
# $forced (Number), $row (Number), $symbol (String)
square-stuck-column =
    { $forced ->
        [0] The square cannot be completed: row { $row } has no place for { $symbol }.
        [one] The square cannot be completed: once the { $forced } forced cell is filled in, row { $row } has no place for { $symbol }.
       *[other] The square cannot be completed: once the { $forced } forced cells are filled in, row { $row } has no place for { $symbol }.
    }
# $forced (Number), $column (Number), $symbol (String)
square-stuck-row =
    { $forced ->
        [0] The square cannot be completed: column { $column } has no place for { $symbol }.
        [one] The square cannot be completed: once the { $forced } forced cell is filled in, column { $column } has no place for { $symbol }.
       *[other] The square cannot be completed: once the { $forced } forced cells are filled in, column { $column } has no place for { $symbol }.
    }

## Hints

# $row (Number), $column (Number)
square-nudge-symbol = Look at row { $row }, column { $column }. Its row and its column rule out every symbol but one.
# $row (Number), $symbol (String)
square-nudge-column = Look at row { $row }. It still needs { $symbol }, and the columns leave only one place for it.
# $column (Number), $symbol (String)
square-nudge-row = Look at column { $column }. It still needs { $symbol }, and the rows leave only one place for it.
# $row (Number), $column (Number)
square-nudge-guess = No cell is forced yet, so you have a choice. In row { $row }, column { $column }, try a symbol that is not in that row or column.
# $symbol (String), $row (Number), $column (Number)
square-hint-symbol = Only { $symbol } fits in row { $row }, column { $column }: every other symbol is already in that row or column.
# $row (Number), $symbol (String), $column (Number)
square-hint-column = Row { $row } needs { $symbol }, and the only place for it is column { $column }.
# $column (Number), $symbol (String), $row (Number)
square-hint-row = Column { $column } needs { $symbol }, and the only place for it is row { $row }.
# $symbol (String), $row (Number), $column (Number)
square-hint-guess = No cell is forced yet. Try { $symbol } in row { $row }, column { $column }: the square can still be finished from there.

## Findings

# $place (Number), $total (Number)
square-class = Isotopy class { $place } of { $total }.
# $is-cyclic (Boolean), $reduced (String)
square-class-reach =
    { $is-cyclic ->
        [yes] Swapping rows, columns and symbols can turn this square into the cyclic one. Reduced squares that such swaps can reach: { $reduced }.
       *[no] Swapping rows, columns and symbols cannot turn this square into the cyclic one. Reduced squares that such swaps can reach: { $reduced }.
    }
square-not-latin = That needs a complete Latin square. Fill in the blanks and correct any clashes first.
square-full = The square is already full.
square-clear-clash = Correct the clash first.
square-exhausted = The square cannot be completed: every way of continuing was tried, and each leads to a cell where no symbol fits.
square-completed = The blanks have been filled in.
# $order (Number)
square-drawn = This square was picked at random from all those of order { $order }, using Jacobson and Matthews's random walk.
square-reduced = The square is now reduced: its columns and then its rows were sorted to put the first row and column in order.
square-no-transversal = This square has no transversal, so it has no orthogonal mate. A square of another class may have one.
# $number (Number)
square-transversal = Transversal { $number }: one cell in every row and column, and every symbol once.
# $number (Number), $total (String)
square-transversal-of = Transversal { $number } of { $total }: one cell in every row and column, and every symbol once.
# $transversals (Number), $order (Number)
square-mate =
    { $transversals ->
        [one] The square has { $transversals } transversal, including { $order } that do not overlap. Giving each of those its own symbol makes the mate.
       *[other] The square has { $transversals } transversals, including { $order } that do not overlap. Giving each of those its own symbol makes the mate.
    }
# $transversals (Number), $order (Number)
square-no-mate =
    { $transversals ->
        [one] There is no mate. The square has { $transversals } transversal, but whichever { $order } you choose, two of them overlap.
       *[other] There is no mate. The square has { $transversals } transversals, but whichever { $order } you choose, two of them overlap.
    }
square-shaded-by-mate = A cell is dark wherever the mate has its 2nd, 4th, … symbol. Each of those symbols appears once in every row, column and round.
square-shaded-by-search = A search found this shading: every row, column and round is half dark.
square-shaded-nearly = An odd number of games cannot be split in half. Here light and dark differ by one in every count, which is the best possible.
square-no-shading = Every shading was tried, and none makes each row, column and round of this square half dark.
square-odd-too-large-to-shade = For odd orders the search only goes up to 7. For a larger one, find its Scheveningen table under Schedules and choose “Open in the lab”.
square-even-too-large-to-shade = A square this large is shaded with the help of its mate, and the search for a mate only goes up to order 12. If you know a mate, write it as the second square.
square-no-mate-to-shade-by = A square this large is shaded with the help of its mate, and this one has no mate. It may still have a fair shading, which you can look for by hand.
