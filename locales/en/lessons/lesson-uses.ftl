### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-uses-title = What they are good for
lesson-uses-summary = A code that corrects its own errors, and a magic chessboard.

## The step “find-error”.

lesson-uses-find-error-title = One square finds an error
lesson-uses-find-error-story = Give every letter a cell of an 8×8 [Latin square](latin-square). To send a letter, send its row, its column and the symbol in that cell.
lesson-uses-find-error-task = Pretend to be noise on the line: tap any digit to change it.
lesson-uses-find-error-moral = Any two of the digits decide the third, so one wrong digit is always noticed. But the receiver cannot tell which digit is wrong.

## The step “mend-error”.

lesson-uses-mend-error-title = Two squares correct it
lesson-uses-mend-error-story = Now send a fourth symbol, taken from an [orthogonal mate](mate). Any two of the four are enough to find the cell.
lesson-uses-mend-error-task = Change one of the four symbols sent for a letter. Then try changing two.
lesson-uses-mend-error-moral = Three correct symbols outvote one wrong one, but two wrong ones are too many. QR codes use a larger code from the same family to survive scratches.

## The step “magic”.

lesson-uses-magic-title = A magic square
lesson-uses-magic-story = Let the number choose a group of four (`1–4`, `5–8`, `9–12`, `13–16`) and let the letter choose a place within that group. So 1A is 1, 2A is 5 and 4D is 16.
lesson-uses-magic-task = Finish the [mate](mate), and watch the sums.
lesson-uses-magic-moral = Different pairs give different numbers. Every row and column has each group once and each place once, so they all have the same sum. Here the diagonals do too, which makes a [magic square](magic-square).

## The step “chessboard”.

lesson-uses-chessboard-title = 260 on the chessboard
lesson-uses-chessboard-story = An [orthogonal](orthogonal) pair of [order](order) 8 numbers the chessboard from 1 to 64. The rows and columns always have the right sum, but the diagonals depend on the order of the rows.
lesson-uses-chessboard-task = Two neighbouring rows have changed places. Drag them back.
lesson-uses-chessboard-moral = Both squares now have every symbol on each diagonal too, or symbols with the same sum. And 260 is an eighth of `1 + 2 + … + 64`.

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

lesson-uses-topic = Codes and place value
lesson-uses-questions =
    The row and the column already name the letter. What is gained by sending the symbol too?
    One of three digits is wrong. How many letters could have been meant?
    In how many of the four places can the codes of two different letters agree?
    Why does every number from 1 to 16 appear exactly once?
    Can you find the sum of a row without looking at the square?
lesson-uses-mistakes =
    Pupils think that the code hides the message. Anyone can read it; its job is to survive mistakes.
    They confuse noticing an error with correcting it. The receiver does not see which digit is outlined, so cover the top row and ask what was sent.
    They think that with two squares any damage can be repaired. Two errors can give the wrong letter without any warning to the receiver.
    They work out 2A as `4 · 2 + 1`. The number 2 means that one group of four has gone before, so it is `4 · 1 + 1`.
    They expect every orthogonal pair to give a magic square. The rows and columns always work, but the diagonals need not.
lesson-uses-support =
    Play it in pairs with a square of order 3: one pupil says a row, a column and a symbol, and may lie once. The other says whether there was a lie.
    Write out the table from `1A = 1` to `4D = 16` before step 3.
    The two steps on codes and the two on magic squares can be given on different days.
lesson-uses-extension =
    In step 1, change two digits so that the error goes unnoticed. (Change the column, then change the symbol to the one in the new cell.)
    Why not just send the row and column three times? (That also corrects one error, but takes six digits instead of four.)
    Make a magic square of order 5. (Move the rows along by two places in one square and by three in the other. The sum is 65.)
lesson-uses-solution =
    Step 1: Any one change gives “?”. Two cells of a Latin square agree in at most one of row, column and symbol, so one change never turns a letter into another. But trusting each two of the three digits gives three different letters.
    Step 2: Two letters agree in at most one of the four places. After one error, the true letter agrees with what arrived in three places, and every other letter in at most two. After two errors, the letter is either unreadable or misread.
    Step 3: The last two rows are BADC and CDAB. The magic square has the rows `1, 6, 11, 16`; `12, 15, 2, 5`; `14, 9, 8, 3` and `7, 4, 13, 10`. In each line the groups give `0 + 4 + 8 + 12` and the places give `1 + 2 + 3 + 4`, which makes 34.
    Step 4: Swap rows 2 and 3. In each line the groups give `8 · (0 + 1 + … + 7) = 224` and the places give `1 + 2 + … + 8 = 36`, which makes 260.
