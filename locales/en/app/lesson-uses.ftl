### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-uses-title = What they are good for
lesson-uses-summary = A code that mends itself, and a magic chessboard.

## The step “find-error”.

lesson-uses-find-error-title = One square finds an error
lesson-uses-find-error-story = Give every letter a cell of an 8×8 Latin square. To send a letter, send its row, its column and the symbol that stands there.
lesson-uses-find-error-task = Play the noise on the line: tap any digit to spoil it.
lesson-uses-find-error-moral = Any two of the digits decide the third, so one wrong digit is always noticed. But the receiver cannot tell which it is.

## The step “mend-error”.

lesson-uses-mend-error-title = Two squares mend it
lesson-uses-mend-error-story = Now send a fourth sign, from an orthogonal mate. Any two of the four decide the cell.
lesson-uses-mend-error-task = Spoil one sign of a letter. Then try two.
lesson-uses-mend-error-moral = Three true signs outvote one false one; two false ones are too many. QR codes survive scratches by a larger code of this family.

## The step “magic”.

lesson-uses-magic-title = A magic square
lesson-uses-magic-story = Let the number choose a group of four (1–4, 5–8, 9–12, 13–16) and the letter the place in it. So 1A is 1, 2A is 5 and 4D is 16.
lesson-uses-magic-task = Finish the mate, and watch the sums.
lesson-uses-magic-moral = Different pairs give different numbers. Every line has each group once and each place once, so all have the same sum.

## The step “chessboard”.

lesson-uses-chessboard-title = 260 on the chessboard
lesson-uses-chessboard-story = A pair of order 8 numbers the chessboard from 1 to 64. Rows and columns come right by themselves; the diagonals depend on the order of the rows.
lesson-uses-chessboard-task = Two neighbouring rows have changed places. Drag them back.
lesson-uses-chessboard-moral = Both squares now have every symbol on each diagonal too, or symbols with the same sum. And 260 is an eighth of 1 + 2 + … + 64.

## Sending a message.

message = Message
# The word that is sent at first: at most eight capitals, all of them A to Z or Russian.
first-message = KNIGHT
# $character (String)
not-in-alphabet = The code has no “{ $character }”. It knows English and Russian letters, the space and . , ! ?
sent = Sent
received = Read
row = Row
column = Column
symbol = Symbol
# The fourth sign of a letter’s code, which comes from the orthogonal square.
mate = Mate
# $part is one of the four messages above.
# $part (String), $position (Number), $sign (String)
digit-of = { $part } of letter { $position }: { $sign }
# This and the next two stand under a letter that has been received.
mended = mended
misread = misread
error-seen = error
