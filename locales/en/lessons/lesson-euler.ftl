### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-euler-title = Euler's 36 officers
lesson-euler-summary = A famous parade, and a guess that stood for 177 years.

## The step “try”.

lesson-euler-try-title = Place the officers
lesson-euler-try-story = In 1782 Euler asked whether 36 officers, one of each of six ranks from each of six regiments, can stand in a square with every rank and regiment once in each row and column. Four regiments are already in place.
lesson-euler-try-task = Put one E and one F in every row and every column. How close can you get to 36 different officers?
lesson-euler-try-moral = With no regiment twice in a row or column, nobody can do better than 34: two officers are missing, and two others appear twice.

## The step “search”.

lesson-euler-search-title = Let the computer search
lesson-euler-search-story = Perhaps the first four regiments were badly placed. A [mate](mate) needs six [transversals](transversal) that share no cell, and the computer can try them all.
lesson-euler-search-task = Search for a mate. Then try other random squares, and search again.
lesson-euler-search-moral = It fails every time. But that is no proof: there are 812,851,200 squares of [order](order) 6.

## The step “census”.

lesson-euler-census-title = All of them at once
lesson-euler-census-story = Swapping rows, columns or symbols never changes whether a square has a [mate](mate). So it is enough to sort the squares into [classes](class), and to try one square from each.
lesson-euler-census-task = Sort all the squares of order 6, and search each class for a mate.
lesson-euler-census-moral = The 36 officers cannot be arranged as Euler asked. Gaston Tarry proved it in 1900, by going through the cases by hand.

## The step “order-ten”.

lesson-euler-order-ten-title = Euler was wrong about 10
lesson-euler-order-ten-story = Orders 2 and 6 fail, so Euler [guessed](conjecture) that 10, 14, 18 and so on fail too. The guess stood for 177 years.
lesson-euler-order-ten-task = Slide these two squares together. Then try orders 14 and 18.
lesson-euler-order-ten-moral = Parker found a pair of order 10 in 1959. By 1960 he, Bose and Shrikhande had shown that only 2 and 6 are impossible.

## For the teacher.

lesson-euler-topic = Conjecture and proof by cases
lesson-euler-questions =
    Each row has two empty cells. Once you choose where E goes in one row, what else is decided?
    Could there be exactly 35 different officers?
    The computer has failed on ten squares. What do we know now that we did not know before, and what do we still not know?
    Why is it enough to test one square from each class?
    What evidence did Euler have about order 10? How many examples does it take to prove him wrong?
lesson-euler-mistakes =
    Pupils reach 36 different officers by putting a regiment twice in a row or column. That breaks the rule, and the clash is marked: the limit of 34 is for squares that keep it.
    They think that enough failed searches make a proof. Step 2 tests a few squares; step 3 covers them all.
    They think that a square with transversals must have a mate. It needs six that share no cell.
    They expect larger orders to be harder, so that 10 must fail if 6 does. Larger squares leave more freedom.
lesson-euler-support =
    Give the lesson “{ lesson-orthogonal-title }” first, or at least its nine officers.
    Put an E in the first empty cell, and follow the forced cells from row to column to row until the chain closes.
    Compare the classes to shuffles of one hand of cards: the order changes, but what can be made from the hand does not.
lesson-euler-extension =
    Prove that order 2 is impossible. (In each of the two squares a diagonal holds one symbol twice, so its pair repeats.)
    Prove that 35 cannot be reached. (If the rook of E is missing, some rook is doubled and so is some officer of E. They are different officers, so at least two are doubled.)
    Show that the cyclic square of order 6 has no transversal. (Six cells from different rows and columns add up to a multiple of 6, and 21 is not one.)
lesson-euler-solution =
    Step 1: The empty cells form three chains, each of which can be filled in two ways. Four of the eight fillings give 34 officers, and four give 30. For 34, fill the gaps of the six rows, from left to right, with EF, FE, EF, EF, FE and FE. The rook of E and the pawn of F then appear twice.
    Step 2: This square has 8 transversals, but at most four of them share no cell, and a mate needs six. Any other square of order 6 fails too.
    Step 3: The 9,408 reduced squares fall into 22 classes. Ten have no transversal, eight have 8, three have 24 and one has 32, and none has a mate. A swap made in both squares keeps them orthogonal, so one failure settles a whole class.
    Step 4: All 100 pairs appear once, and this one example disproves the conjecture. Orders 14 and 18 show 196 and 324 pairs.
