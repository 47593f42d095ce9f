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

## Faults of a square

# $number (Number), $symbol (String), $times (Number)
square-row-clash =
    { $times ->
        [2] Row { $number } holds { $symbol } twice.
       *[other] Row { $number } holds { $symbol } { $times } times.
    }
# $number (Number), $symbol (String), $times (Number)
square-column-clash =
    { $times ->
        [2] Column { $number } holds { $symbol } twice.
       *[other] Column { $number } holds { $symbol } { $times } times.
    }
# $limit (Number)
square-too-large = This is worked out only up to order { $limit }.
# $order (Number)
square-no-pair = Two orthogonal Latin squares of order { $order } cannot exist. Every order but 2 and 6 has a pair.
square-match-needs-latin = A match needs a full Latin square: no blanks and no clashes.
# $limit (Number)
square-match-too-large = A match has at most { $limit } players a side.

## Why a typed square or a link cannot be read

square-unreadable-empty = There is no square here. Put each row on a line.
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
square-unreadable-stray = Row { $row } holds “{ $symbol }”, which is not one of the { $order } symbols of a square of this order.
square-unreadable-cut = Part of this link is missing or changed. Ask for it again, and copy all of it.

## How an orthogonal pair was built

square-method-cyclic = For an odd order the pair is row + column and 2 × row + column, counted round the order.
square-method-field = For a power of 2 the pair comes from the arithmetic of a finite field.
# $outer-order (Number), $inner-order (Number)
square-method-product = This pair is a product: each cell of a pair of order { $outer-order } holds a pair of order { $inner-order }.
square-method-differences = Euler thought this order impossible. A few cells are shifted along the diagonals, and a pair of order 3 fills the corner.
# $part (Number), $rest (Number)
square-method-wilson = Euler thought this order impossible. Wilson's construction builds it as 3 × { $part } + { $rest }.

## Why a square cannot be completed. $forced counts the cells that must be filled in first.

# $forced (Number), $row (Number), $column (Number)
square-stuck-symbol =
    { $forced ->
        [0] It cannot be completed: no symbol fits in row { $row }, column { $column }.
        [one] It cannot be completed: fill in what is forced ({ $forced } cell), and no symbol fits in row { $row }, column { $column }.
       *[other] It cannot be completed: fill in what is forced ({ $forced } cells), and no symbol fits in row { $row }, column { $column }.
    }
# $forced (Number), $row (Number), $symbol (String)
square-stuck-column =
    { $forced ->
        [0] It cannot be completed: row { $row } has no place for { $symbol }.
        [one] It cannot be completed: fill in what is forced ({ $forced } cell), and row { $row } has no place for { $symbol }.
       *[other] It cannot be completed: fill in what is forced ({ $forced } cells), and row { $row } has no place for { $symbol }.
    }
# $forced (Number), $column (Number), $symbol (String)
square-stuck-row =
    { $forced ->
        [0] It cannot be completed: column { $column } has no place for { $symbol }.
        [one] It cannot be completed: fill in what is forced ({ $forced } cell), and column { $column } has no place for { $symbol }.
       *[other] It cannot be completed: fill in what is forced ({ $forced } cells), and column { $column } has no place for { $symbol }.
    }

## Hints

# $symbol (String), $row (Number), $column (Number)
square-hint-symbol = Only { $symbol } fits in row { $row }, column { $column }: its row and column hold all the others.
# $row (Number), $symbol (String), $column (Number)
square-hint-column = Row { $row } needs { $symbol }, and has a place for it only in column { $column }.
# $column (Number), $symbol (String), $row (Number)
square-hint-row = Column { $column } needs { $symbol }, and has a place for it only in row { $row }.
# $symbol (String), $row (Number), $column (Number)
square-hint-guess = No cell is forced yet. With { $symbol } in row { $row }, column { $column } the square can still be finished.

## Findings

# $place (Number), $total (Number)
square-class = Isotopy class { $place } of { $total }.
# $is-cyclic (Boolean), $reduced (String)
square-class-reach =
    { $is-cyclic ->
        [yes] Swaps of rows, columns and symbols can make this square the cyclic one. Reduced squares within their reach: { $reduced }.
       *[no] Swaps of rows, columns and symbols cannot make this square the cyclic one. Reduced squares within their reach: { $reduced }.
    }
square-not-latin = That needs a full Latin square: fill the blanks and clear the clashes first.
square-full = The square is full already.
square-clear-clash = Clear the clash first.
square-exhausted = It cannot be completed: every way to go on was tried, and each ends at a cell that nothing fits.
square-completed = The blanks are filled.
# $order (Number)
square-drawn = Drawn from all the squares of order { $order }, by Jacobson and Matthews's random walk.
square-reduced = Reduced: the columns and then the rows were sorted, to put the first row and column in order.
square-no-transversal = This square has no transversal, so it has no orthogonal mate. A square of another class may have one.
# $number (Number)
square-transversal = Transversal { $number }: one cell in every row and column, and every symbol once.
# $number (Number), $total (String)
square-transversal-of = Transversal { $number } of { $total }: one cell in every row and column, and every symbol once.
# $transversals (Number), $order (Number)
square-mate =
    { $transversals ->
        [one] The square has { $transversals } transversal, and { $order } of them share no cell. Each of those takes one symbol of the mate.
       *[other] The square has { $transversals } transversals, and { $order } of them share no cell. Each of those takes one symbol of the mate.
    }
# $transversals (Number), $order (Number)
square-no-mate =
    { $transversals ->
        [one] There is no mate. The square has { $transversals } transversal, but among any { $order } of them two share a cell.
       *[other] There is no mate. The square has { $transversals } transversals, but among any { $order } of them two share a cell.
    }
square-shaded-by-mate = Dark wherever the mate holds its 2nd, 4th, … symbol. Every row, column and round meets each of them once.
square-shaded-by-search = A search found this shading: every row, column and round is half dark.
square-shaded-nearly = An odd number of games cannot be halved. Here every count is off by one, which is the best there is.
square-no-shading = Every shading was tried: none makes each row, column and round of this square half dark.
square-odd-too-large-to-shade = An odd order is searched only up to 7. For a larger one, open the Scheveningen table under Schedules in the lab.
square-even-too-large-to-shade = A square this large is shaded by its mate. Build an orthogonal pair first.
