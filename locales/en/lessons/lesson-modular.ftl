## The lesson’s card in the list.

lesson-modular-title = Group tables and arithmetic mod n
lesson-modular-summary = Make Latin squares from a formula, and prove when it works.

## The step “tables”.

lesson-modular-tables-title = Adding and multiplying
lesson-modular-tables-story = Working [modulo n](modulo), we keep only the remainder after dividing by `n`. The addition table is always a [Latin square](latin-square). What about the multiplication table, if we leave out 0?
lesson-modular-tables-task = Choose a conjecture, then change `n` until you have ruled out the others.
lesson-modular-tables-moral = If `n = a·b` with smaller factors, then `a·b` gives 0 and spoils the table. If `n` is prime, every multiplication can be undone, and the numbers from 1 to `n − 1` form a [group](group).

## The step “group-proof”.

lesson-modular-group-proof-title = Proof: every group table is Latin
lesson-modular-group-proof-story = In a [group](group), brackets can be moved, multiplying by 1 changes nothing, and every element has an inverse that turns it into 1.
lesson-modular-group-proof-task = Prove from these rules that no row or column has a repeat.
lesson-modular-group-proof-moral = Every group gives a Latin square, because an inverse lets us cancel. Addition modulo `n` is a group too, with 0 in place of 1.

## The step “latin”.

lesson-modular-latin-title = A square from a formula
lesson-modular-latin-story = Number the rows `i` and the columns `j` from 0. In each cell write `a·i + j` [modulo n](modulo), so that each row is the one above it, moved `a` places to the left.
lesson-modular-latin-task = Choose a conjecture, then change `n` and `a` to rule out the others.
lesson-modular-latin-moral = The square seems to be Latin exactly when `a` and `n` are [coprime](coprime). Examples cannot cover every `n`, so this is still a [conjecture](conjecture).

## The step “latin-proof”.

lesson-modular-latin-proof-title = Proof: when the square is Latin
lesson-modular-latin-proof-story = We claim that `a·i + j` modulo `n` is Latin exactly when `a` and `n` are [coprime](coprime). The sign `≡` means “leaves the same remainder after dividing by `n`”.
lesson-modular-latin-proof-task = Build the proof one line at a time.
lesson-modular-latin-proof-moral = “Exactly when” needed two arguments: a common factor forces a repeat, and without one there is none. For a prime `n`, every `a` from 1 to `n − 1` works.

## The step “pairs”.

lesson-modular-pairs-title = Two formulas at once
lesson-modular-pairs-story = Lay the table of `a·i + j` on the table of `b·i + j`. They are [orthogonal](orthogonal) if all `n²` pairs appear, whether or not each is Latin.
lesson-modular-pairs-task = Choose a conjecture, then find cases that rule out the others.
lesson-modular-pairs-moral = The difference `a − b` seems to decide it. For two orthogonal Latin squares, `a`, `b` and `a − b` would all have to be [coprime](coprime) to `n`.

## The step “pairs-proof”.

lesson-modular-pairs-proof-title = Proof: when two are orthogonal
lesson-modular-pairs-proof-story = We claim that `a·i + j` and `b·i + j` are [orthogonal](orthogonal) exactly when `a − b` is coprime to `n`. There are `n²` cells, so all pairs appear if none repeats.
lesson-modular-pairs-proof-task = Build the proof one line at a time.
lesson-modular-pairs-proof-moral = For every odd `n`, taking `a = 2` and `b = 1` gives orthogonal Latin squares. For an even `n` nothing does: `a` and `b` must be odd, and then `a − b` is even.

## The step “by-hand”.

lesson-modular-by-hand-title = Looking for a transversal
lesson-modular-by-hand-story = A [transversal](transversal) has one cell in every row and every column, and shows every symbol once. A square can have an orthogonal [mate](mate) only if it has transversals.
lesson-modular-by-hand-task = Choose five such cells for `n = 5`. Then choose five for `n = 6`, and look for a sixth.
lesson-modular-by-hand-moral = For `n = 6`, the one cell in the free row and the free column repeats a symbol. Was that bad luck, or does it always happen?

## The step “search”.

lesson-modular-search-title = Searching every choice
lesson-modular-search-story = The addition table modulo `n` is called the [cyclic square](cyclic). The computer now tries every way to choose the cells, and counts the [transversals](transversal).
lesson-modular-search-task = Choose a conjecture, then change `n` until you have ruled out the others.
lesson-modular-search-moral = For an odd `n` the main diagonal is a transversal, since it holds `2·i` and 2 is coprime to `n`. For an even `n` the search finds none, but it does not say why.

## The step “transversal-proof”.

lesson-modular-transversal-proof-title = Proof: no transversal when n is even
lesson-modular-transversal-proof-story = Suppose that `n` is even and the [cyclic square](cyclic) does have a transversal. We shall add up its symbols in two ways.
lesson-modular-transversal-proof-task = Build the proof until you reach a contradiction.
lesson-modular-transversal-proof-moral = A cyclic square of even order has no transversal, and so no [mate](mate) at all. Other squares of even order may have one, as the next lesson shows.

## For the teacher.

lesson-modular-topic = Modular arithmetic and proof
lesson-modular-questions =
    Which case would tell these two conjectures apart? Predict its result before you try it.
    Why does one counterexample settle a conjecture, when ten agreeing cases do not?
    When may we cancel a factor modulo `n`, and which line of each proof does so?
    Where does the last proof use the fact that `n` is even?
lesson-modular-mistakes =
    Pupils cancel as they would with ordinary numbers. Show that `4·1 ≡ 4·4` modulo 6.
    They take “odd” for “prime” until they try 9, and “does not divide” for “coprime” until they try `a = 4` with `n = 6`.
    They prove only one direction of “exactly when”.
    They count from 1, as in the earlier lessons. Here rows, columns and symbols start at 0.
    They conclude that no square of even order has a mate. The proof is only about cyclic squares.
lesson-modular-support =
    Draw a clock with `n` hours and step round it `a` hours at a time. The hours visited are the first column.
    Go through each proof with the numbers in its picture before using letters.
    For a shorter lesson, give steps 3 to 6, or steps 7 to 9. Neither part needs groups.
lesson-modular-extension =
    Ask pupils to close the screen and write out one proof from memory.
    When is `a·i + b·j` Latin? (When both `a` and `b` are coprime to `n`.)
    How many squares `a·i + j` can be Latin and mutually orthogonal? (One fewer than the smallest prime factor of `n`.)
    Is every Latin square a group table? Find one of order 5 whose first row and column are in order, and in which `(x·y)·z` and `x·(y·z)` can differ.
lesson-modular-solution =
    Step 1: `n` must be prime. The case `n = 9` rules out both other conjectures.
    Step 2: suppose `g·x = g·y`, and multiply on the left by the inverse of `g`. The number asked for is 5.
    Steps 3 and 4: `a` and `n` must be coprime. Try `n = 6` with `a = 4` and `a = 3`, and then `a = 5`. A column repeats when `n` divides `a·(i − k)`. The number asked for is 3.
    Steps 5 and 6: `a − b` must be coprime to `n`. Try `n = 4`, `a = 3`, `b = 1`. A repeated pair gives `(a − b)·(i − k) ≡ 0`. The row asked for is 2.
    Step 7: for `n = 5` take the main diagonal. For `n = 6` take columns 0, 1, 2, 4 and 5 in rows 0 to 4.
    Steps 8 and 9: `n` must be odd; try 4 and 9. The symbols add up to `S = n·(n − 1)/2`, which is 15 for `n = 6`, and also to `2·S` modulo `n`. So `n` divides `S`, which fails for an even `n`.

## Conjectures. Each ends a sentence that one of the openings begins.

modular-tables-opening = The multiplication table is Latin…
modular-latin-opening = The square is Latin…
modular-pairs-opening = The two tables are orthogonal…
modular-search-opening = The cyclic square has a transversal…
modular-when-always = for every `n`.
modular-when-odd-or-two = exactly when `n` is odd or is 2.
modular-when-prime = exactly when `n` is prime.
modular-when-coprime = exactly when `a` and `n` have no common factor except 1.
modular-when-no-divisor = exactly when `a` is 1 or does not divide `n`.
modular-when-one-odd = unless `a` and `n` are both even.
modular-when-different = whenever they are different tables.
modular-when-slopes-coprime = exactly when `a` and `b` are coprime.
modular-when-difference-coprime = exactly when `a − b` and `n` are coprime.
modular-when-odd = exactly when `n` is odd.
modular-when-odd-prime = exactly when `n` is an odd prime.
modular-when-not-two-or-six = unless `n` is 2 or 6.

## Captions and remarks.

# $n (Number)
modular-addition = Addition modulo { $n }
# $n (Number)
modular-multiplication = Multiplication modulo { $n }
# $formula (String), $n (Number)
modular-rule = { $formula } modulo { $n }
# $first (String), $second (String), $n (Number)
modular-two-rules = { $first } and { $second } modulo { $n }
# $formula (String), $latin (Boolean)
modular-is-latin = { $latin ->
    [yes] { $formula } is Latin
   *[no] { $formula } is not Latin
}
# $shown (Number), $all (Number), $orthogonal (Boolean)
modular-pairs-shown = { $orthogonal ->
    [yes] { $shown } of { $all } pairs: orthogonal
   *[no] { $shown } of { $all } pairs: not orthogonal
}
# $count (Number)
modular-transversals-found = Transversals: { $count }
# $count (Number), $all (Number)
modular-cells-chosen = Cells chosen: { $count } of { $all }.
modular-cells-clash = The dashed cells share a row, a column or a symbol. Choose one again to remove it.

## The proof “group”. A slip is a wrong option, and its reason is shown when it is chosen.

proof-group-suppose-question = We want to show that row `g` has no repeat. How do we begin?
proof-group-suppose-line = Suppose that `g·x = g·y` in columns `x` and `y`.
proof-group-suppose-slip-1 = Suppose that `x = y`, so that `g·x = g·y`.
proof-group-suppose-reason-1 = That assumes what we want to reach. Start from two equal entries.
proof-group-suppose-slip-2 = Take `g = 3` and read along its row in the picture.
proof-group-suppose-reason-2 = That checks one row of one group. The proof must cover them all.

proof-group-inverse-question = In the picture `g = 3`. Which number `h` makes `h·3` equal to 1 modulo 7?
proof-group-inverse-line = There is an inverse `h` with `h·g = 1`. In the picture, `5·3` gives 1.
proof-group-inverse-hint = Look for the 1 in the column headed 3.

proof-group-cancel-question = How do we get rid of `g`?
proof-group-cancel-line = Multiply by `h` on the left: `h·g·x = h·g·y`, so `x = y`.
proof-group-cancel-slip-1 = Subtract `g` from both sides, which leaves `x = y`.
proof-group-cancel-reason-1 = A group has only one operation, so there is no subtraction to use.
proof-group-cancel-slip-2 = Multiply by `h` on the right: `g·x·h = g·y·h`, so `x = y`.
proof-group-cancel-reason-2 = Then `h` is not next to `g`, and the rules do not let us reorder a product.

proof-group-columns-question = So no row has a repeat. What about the columns?
proof-group-columns-line = If `x·g = y·g`, multiplying by `h` on the right gives `x = y`.
proof-group-columns-slip-1 = Each column is the same as a row, because `x·g = g·x` in every group.
proof-group-columns-reason-1 = That holds in the picture, but not in every group. Turning and flipping a triangle depends on the order.
proof-group-columns-slip-2 = If no row has a repeat, then no column can have one.
proof-group-columns-reason-2 = Think of a table whose rows are all the same.

## The proof “latin”. A slip is a wrong option, and its reason is shown when it is chosen.

proof-latin-rows-question = What happens along a row?
proof-latin-rows-line = Only `j` changes along a row, so no row has a repeat.
proof-latin-rows-slip-1 = The entries go up by `a`, so a row may have a repeat.
proof-latin-rows-reason-1 = They go up by `a` down a column. Along a row, `a·i` stays the same.
proof-latin-rows-slip-2 = A row is free of repeats only if `n` is prime.
proof-latin-rows-reason-2 = In the picture `n = 6`. Read along any row.

proof-latin-columns-question = When do rows `i` and `k` have the same entry in column `j`?
proof-latin-columns-line = Rows `i` and `k` agree when `n` divides `a·(i − k)`.
proof-latin-columns-slip-1 = Rows `i` and `k` agree only when `a·i` equals `a·k`.
proof-latin-columns-reason-1 = Only the remainders need to be equal. In the picture, `4·1` and `4·4` both give 4.
proof-latin-columns-slip-2 = Rows `i` and `k` agree when `n` divides `a·(i + k)`.
proof-latin-columns-reason-2 = Two numbers have the same remainder when `n` divides their difference.

proof-latin-factor-question = With `n = 6` and `a = 4`, after how many rows does a column first repeat?
proof-latin-factor-line = If `a` and `n` share a factor `d > 1`, then `n` divides `a·(n/d)`, so row `n/d` repeats row 0.
proof-latin-factor-hint = Find the first multiple of 4 that 6 divides. How many fours is it?

proof-latin-coprime-question = Now let `a` and `n` be coprime, and let `n` divide `a·(i − k)`.
proof-latin-coprime-line = If they are coprime, `n` divides `i − k`. Both row numbers are less than `n`, so `i = k`.
proof-latin-coprime-slip-1 = Any number that divides a product divides one of its factors, so `i = k`.
proof-latin-coprime-reason-1 = That is not true of every number: 6 divides `4·3`. You need to use “coprime”.
proof-latin-coprime-slip-2 = If they are coprime, `n` must divide `a`, which is a contradiction.
proof-latin-coprime-reason-2 = No prime factor of `n` is in `a`. Where must they all be instead?

## The proof “pairs”. A slip is a wrong option, and its reason is shown when it is chosen.

proof-pairs-suppose-question = What does it mean for cells `(i, j)` and `(k, l)` to show the same pair?
proof-pairs-suppose-line = Suppose that `a·i + j ≡ a·k + l` and `b·i + j ≡ b·k + l`.
proof-pairs-suppose-slip-1 = Suppose that `a·i + j ≡ b·i + j` and `a·k + l ≡ b·k + l`.
proof-pairs-suppose-reason-1 = That says that each cell holds a double, such as 3,3. Compare one cell with the other.
proof-pairs-suppose-slip-2 = Suppose that `a·i + j ≡ b·k + l` and `b·i + j ≡ a·k + l`.
proof-pairs-suppose-reason-2 = That makes one pair the reverse of the other, but 1,2 and 2,1 are different pairs.

proof-pairs-subtract-question = How can we get rid of the columns `j` and `l`?
proof-pairs-subtract-line = Subtracting gives `(a − b)·(i − k) ≡ 0`.
proof-pairs-subtract-slip-1 = Adding gives `(a + b)·(i − k) ≡ 0`.
proof-pairs-subtract-reason-1 = Adding leaves `2·j` on one side and `2·l` on the other.
proof-pairs-subtract-slip-2 = Dividing gives `a/b ≡ i/k`.
proof-pairs-subtract-reason-2 = Dividing does not remove a term that is added, and modulo `n` it may be impossible.

proof-pairs-coprime-question = What follows if `a − b` is coprime to `n`?
proof-pairs-coprime-line = If `a − b` is coprime to `n`, then `i = k`, and so `j = l`: it is the same cell.
proof-pairs-coprime-slip-1 = If `a − b` is coprime to `n`, then `a ≡ b`, and so the two tables are the same.
proof-pairs-coprime-reason-1 = The coprime factor is the one that we can cancel. What is left?
proof-pairs-coprime-slip-2 = If `a − b` is coprime to `n`, then `i = k`, and so a pair repeats within a row.
proof-pairs-coprime-reason-2 = Put `i = k` into the first line. What does it say about `j` and `l`?

proof-pairs-factor-question = Now `n = 4` and `a − b = 2`. In which other row does the pair 0,0 appear?
proof-pairs-factor-line = If `a − b` and `n` share a factor `d > 1`, the two tables agree all along row `n/d`, so 0,0 appears again there.
proof-pairs-factor-hint = You need a row `i`, other than 0, for which 4 divides `2·i`.

## The proof “transversal”. A slip is a wrong option, and its reason is shown when it is chosen.

proof-transversal-symbols-question = A transversal shows every symbol once. What is their ordinary sum when `n = 6`?
proof-transversal-symbols-line = The symbols add up to `S = n·(n − 1)/2`, the sum of the numbers from 0 to `n − 1`.
proof-transversal-symbols-hint = The symbols are 0, 1, 2, 3, 4 and 5.

proof-transversal-lines-question = Each symbol is `i + j` modulo `n`. What does that tell us about the sum?
proof-transversal-lines-line = Every row and column is used once, so the sum is also `S + S` modulo `n`.
proof-transversal-lines-slip-1 = Every row and column is used once, so the sum is also `n + n` modulo `n`.
proof-transversal-lines-reason-1 = That counts the rows and the columns. We need to add up their numbers.
proof-transversal-lines-slip-2 = Nothing more can be said until we know which cells were chosen.
proof-transversal-lines-reason-2 = Add all the `i` first, and then all the `j`. Does their order matter?

proof-transversal-compare-question = What do the two sums give?
proof-transversal-compare-line = So `S ≡ 2·S`, which means that `n` divides `S`.
proof-transversal-compare-slip-1 = So `S = 2·S`, which means that `S` is 0.
proof-transversal-compare-reason-1 = The sums have the same remainder, but they need not be equal.
proof-transversal-compare-slip-2 = So `S ≡ 2·S`, and cancelling `S` gives `1 ≡ 2`.
proof-transversal-compare-reason-2 = We may cancel only a number that is coprime to `n`. This would rule out odd orders too.

proof-transversal-even-question = Why is that impossible for an even `n`?
proof-transversal-even-line = But `S/n = (n − 1)/2` is not a whole number, since `n − 1` is odd.
proof-transversal-even-slip-1 = But `S` is always odd, and an even number cannot divide an odd one.
proof-transversal-even-reason-1 = For `n = 4` the sum is 6, which is even.
proof-transversal-even-slip-2 = But `S` is smaller than `n`, so `n` cannot divide it.
proof-transversal-even-reason-2 = For `n = 6` you found that `S = 15`.
