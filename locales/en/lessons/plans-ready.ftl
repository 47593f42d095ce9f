### The ready plans. Each must print on one page. A line of the pitfalls is one point.

## Ages 8–11.

plan-junior-ages = Ages 8–11
plan-junior-title = Once in every row: a lesson for ages 8–11
plan-junior-lead = Nobody needs to know chess. You need one screen, squared paper, the jacks, queens, kings and aces of a pack of cards for each pair of pupils, and a worksheet each. By the end, the class can say what a Latin square is, make one, and give a reason for each cell.
plan-junior-pitfalls =
    Children check the rows and forget the columns. Have one of each pair watch the rows and the other the columns.
    In the schedule a number is a round, not a score. Read one cell aloud as a sentence: “Ana plays Eva in round 1.”
    If the ranks of the cards are laid by moving each row one place, the suits can never be finished. Praise the attempt, and ask for a different second row.

## Ages 11–15.

plan-middle-ages = Ages 11–15
plan-middle-title = From a match to Euler: a lesson for ages 11–15
plan-middle-lead = Nobody needs to know chess. You need one screen and a worksheet for each pupil. By the end, the class can build a Latin square of any size, count the squares of order 4, and tell when two are orthogonal.
plan-middle-pitfalls =
    Swaps do not reach every square: from order 4 onwards there is more than one class of squares.
    A cyclic square of even order has no mate, and that is the square most classes come up with.
    Failing to arrange the 36 officers is not a proof. Tarry's proof went through every case.

## Ages 16 and over.

plan-senior-ages = Ages 16+
plan-senior-title = Conjecture and proof: a lesson for ages 16+
plan-senior-lead = The class should know remainders and common factors. You need one screen, and paper for each pupil. At each stop, take a conjecture first, test it on the screen, and only then prove it.
plan-senior-pitfalls =
    Many examples are not a proof. Ask each time what has been checked and what has been shown.
    A common factor cannot always be cancelled modulo n: `2 · 1` and `2 · 4` are equal modulo 6.
    The field with four elements is not arithmetic modulo 4, where `2 · 2 = 0`.

## The stops. Each says what the class does, and the points to bring out.

plan-schedule-doing = Make a schedule for two teams of four.
plan-schedule-point = Ask why three rounds are too few: everyone has four games. Let pupils call out cells, and leave a clash on the screen for the class to explain.
plan-shift-doing = Find a rule for any size.
plan-shift-point = Each row is the one above, moved one place. Why can no column repeat?
plan-junior-shift-point = Stand five pupils in a line with number cards, and send the first to the back for each new row. Does anyone stand in the same place twice?
plan-swaps-doing = Swap rows and columns.
plan-swaps-point = Ask first whether a swap could make a clash. The square stays Latin, so one square gives many.
plan-twelve-doing = Find all the 3×3 squares.
plan-twelve-point = The first row can be written in `3 · 2 · 1 = 6` ways. Name this `3!`, and ask for `4!`, which is 24.
plan-reduced-doing = In pairs, finish the square in every way.
plan-reduced-point = Work through the cases for row 2, column 2. There are four reduced squares. How do we know that none is missing?
plan-sorting-doing = Sort a square, then think backwards.
plan-sorting-point = Each reduced square gives `4! · 3! = 144` squares, so there are 576.
plan-guessing-doing = Guess before each count.
plan-guessing-point = Orders 1 to 5 have 1, 2, 12, 576 and 161,280 squares.
plan-nine-doing = Give each officer a regiment.
plan-nine-point = Two Latin squares are orthogonal when every pair appears once. In a match, the second could give each game its table.
plan-officers-doing = Try Euler's 36 officers.
plan-officers-point = Let them try before you say that nobody can get more than 34 different officers. Order 2 fails too: vote on order 10 before you go on.
plan-ten-doing = See how the vote turns out.
plan-ten-point = Euler guessed from two cases, and was wrong. Only orders 2 and 6 are impossible.
plan-ranks-doing = In pairs, lay out the cards by rank.
plan-ranks-point = It is the schedule again, with ranks in place of rounds. Ask the class what is the same.
plan-suits-doing = Choose the missing suits together.
plan-suits-point = Now there are two rules at once. For each card, ask which suits are ruled out, and by what.
plan-cards-doing = In pairs, lay out all sixteen cards.
plan-cards-point = Start from the first row on the screen. Let one pair copy its answer there, and have the class find the four kings.
plan-formula-doing = Vote on a conjecture, then test it.
plan-formula-point = Try `n = 6` with `a = 2, 4, 5`. One case can refute a conjecture, but cannot prove it.
plan-coprime-doing = Agree on each line of the proof.
plan-coprime-point = “Exactly when” needs two arguments. Where is it used that `a` and `n` are coprime?
plan-pairs-doing = Look for pairs that fail.
plan-pairs-point = Keep `n` fixed and vary `a` and `b`. Only `a − b` matters.
plan-difference-doing = Try the proof on paper first.
plan-difference-point = Subtracting removes `j` and leaves the last proof. Why does every even `n` fail?
plan-primes-doing = Predict which orders work.
plan-primes-point = The primes do. Ask whether order 4 is impossible, or only this method fails.
plan-field-doing = Work out the multiplication table.
plan-field-point = Modulo 4 we cannot divide by 2. In the new table every row has a 1.
plan-set-doing = Check the three pairs of order 4.
plan-set-point = The formula is the same, and only the arithmetic has changed.
plan-dividing-doing = Adapt the earlier proof.
plan-dividing-point = Dividing by `a − b` takes the place of being coprime.
plan-fourth-doing = Try to begin a fourth square.
plan-fourth-point = Take a suggestion for each symbol, and have the class say which square rules it out.
plan-bound-doing = Turn that into a proof.
plan-bound-point = Nothing here depends on a formula, so the limit holds for all squares. For homework, set this lesson’s dinner for sixteen.
plan-exit-doing = Solve it alone, on paper.
plan-exit-point = Ask for the reason for one cell. This is the first puzzle of the worksheet:
