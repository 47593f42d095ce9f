### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-uses-title = What they are good for
lesson-uses-summary = A code that corrects its own errors, and a magic chessboard.

## The step “find-error”.

lesson-uses-find-error-title = One square finds an error
lesson-uses-find-error-story = Give every letter a cell of an 8×8 Latin square. To send a letter, send its row, its column and the symbol in that cell.
lesson-uses-find-error-task = Pretend to be noise on the line: tap any digit to change it.
lesson-uses-find-error-moral = Any two of the digits decide the third, so one wrong digit is always noticed. But the receiver cannot tell which digit is wrong.

## The step “mend-error”.

lesson-uses-mend-error-title = Two squares correct it
lesson-uses-mend-error-story = Now send a fourth symbol, taken from an orthogonal mate. Any two of the four are enough to find the cell.
lesson-uses-mend-error-task = Change one of the four symbols sent for a letter. Then try changing two.
lesson-uses-mend-error-moral = Three correct symbols outvote one wrong one, but two wrong ones are too many. QR codes use a larger code from the same family to survive scratches.

## The step “magic”.

lesson-uses-magic-title = A magic square
lesson-uses-magic-story = Let the number choose a group of four (1–4, 5–8, 9–12, 13–16) and let the letter choose a place within that group. So 1A is 1, 2A is 5 and 4D is 16.
lesson-uses-magic-task = Finish the mate, and watch the sums.
lesson-uses-magic-moral = Different pairs give different numbers. Every row and column has each group once and each place once, so they all have the same sum.

## The step “chessboard”.

lesson-uses-chessboard-title = 260 on the chessboard
lesson-uses-chessboard-story = An orthogonal pair of order 8 numbers the chessboard from 1 to 64. The rows and columns always have the right sum, but the diagonals depend on the order of the rows.
lesson-uses-chessboard-task = Two neighbouring rows have changed places. Drag them back.
lesson-uses-chessboard-moral = Both squares now have every symbol on each diagonal too, or symbols with the same sum. And 260 is an eighth of 1 + 2 + … + 64.

## Sending a message.

message = Message
# The word that is sent at first: at most eight capitals, all of them A to Z or Russian.
first-message = KNIGHT
# $character (String)
not-in-alphabet = The code has no “{ $character }”. Use English or Russian letters, spaces and the marks . , ! ?
sent = Sent
received = Decoded
row = Row
column = Column
symbol = Symbol
# The fourth sign of a letter’s code, which comes from the orthogonal square.
mate = Mate
# $part is one of the four messages above.
# $part (String), $position (Number), $sign (String)
digit-of = { $part } of letter { $position }: { $sign }
# This and the next two stand under a letter that has been received.
mended = corrected
misread = misread
error-seen = error

## For the teacher.

lesson-uses-topic = TODO
lesson-uses-questions = TODO
lesson-uses-mistakes = TODO
lesson-uses-support = TODO
lesson-uses-extension = TODO
lesson-uses-solution = TODO
