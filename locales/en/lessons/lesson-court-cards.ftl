### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-court-cards-title = The sixteen court cards
lesson-court-cards-summary = An old card puzzle with two rules to keep at once.

## The step “ranks”.

lesson-court-cards-ranks-title = Ranks first
lesson-court-cards-ranks-story = Take the jacks, queens, kings and aces from a pack of cards. These are the four ranks. Forget about the suits for now.
lesson-court-cards-ranks-task = Fill the square so that every row and every column has all four ranks.
lesson-court-cards-ranks-moral = No rank comes twice in a row or a column, so you have made a [Latin square](latin-square).

## The step “suits”.

lesson-court-cards-suits-title = Now the suits
lesson-court-cards-suits-story = The ranks are in place, and some cards have their suits. A pack has only one king of hearts, and only one of every other card.
lesson-court-cards-suits-task = Give each card a suit. Every row and column needs all four suits, and no card may appear twice.
lesson-court-cards-suits-moral = The ranks make one Latin square, and the suits make another. Together they show every card once. Two squares that fit like this are called [orthogonal](orthogonal).

## The step “both”.

lesson-court-cards-both-title = All sixteen cards
lesson-court-cards-both-story = The first row is laid out, and the other twelve cards are in the tray. Drag a card onto the square, or choose a cell and then a card.
lesson-court-cards-both-task = Lay out the rest, so that every row and every column has all four ranks and all four suits.
lesson-court-cards-both-moral = Look at the four kings. They are in different rows and columns, and have different suits. The same is true of every rank, and that is why the two rules fit together.

## The step “diagonals”.

lesson-court-cards-diagonals-title = The diagonals too
lesson-court-cards-diagonals-story = Here is a harder puzzle. The two long diagonals, from corner to corner, must now keep the rules as well. Try the two bottom corners first.
lesson-court-cards-diagonals-task = Lay out the cards so that every row, every column and both diagonals have all four ranks and all four suits.
lesson-court-cards-diagonals-moral = Ten lines keep both rules. Look at the four corners, and at the four cards in the middle: they have every rank and every suit too.
lesson-court-cards-show-diagonals = Show the diagonals
lesson-court-cards-diagonals-shown = Each of these two diagonals needs all four ranks and all four suits.
# $symbol is a rank or a suit.
# $is-from-left (Boolean), $symbol (String)
lesson-court-cards-diagonal-repeats =
    { $is-from-left ->
        [yes] The diagonal from the top left has this more than once: { $symbol }.
       *[no] The diagonal from the top right has this more than once: { $symbol }.
    }

## For the teacher.

lesson-court-cards-topic = Logic and working systematically
lesson-court-cards-questions =
    Which cards cannot go in this cell? How do you know?
    Which cell has the fewest choices left?
    Where are the four kings? What do you notice about their rows and columns?
    Is your answer the same as your neighbour’s? Can both be right?
lesson-court-cards-mistakes =
    Pupils check the rows and forget the columns.
    They give each rank the same suit every time, so the suits look right but a card appears four times.
    They make each row of ranks by moving the row above along by one place. No suits fit that square, so they must change the ranks: it is not their checking that has failed.
lesson-court-cards-support =
    Give each pair real cards, or print “Court cards to cut out” from Worksheets.
    Let one pupil check the ranks while the other checks the suits.
    Start with nine cards: three ranks in three suits.
lesson-court-cards-extension =
    With the first row fixed, there are 12 ways to finish, and only 2 of them keep the rules on the diagonals. Can the class find both?
    The first row can be laid out in `24 × 24 = 576` ways. How many answers does each puzzle have in all? There are 6,912 and 1,152.
    Try four cards: two ranks in two suits. Why can it not be done?
lesson-court-cards-solution =
    Call the cards of the first row 1a, 2b, 3c and 4d, with a number for the rank and a letter for the suit.
    The other rows can then be `3d 4c 1b 2a`, `4b 3a 2d 1c` and `2c 1d 4a 3b`. This keeps the rules on the diagonals too.
    In the second step each blank is forced: rule out the suits of its row, of its column, and of the other cards of its rank.
