### Each step has a title, a story, a task, and a moral that is shown once the task is done.

## The lesson’s card in the list.

lesson-euler-title = Euler's 36 officers
lesson-euler-summary = An impossible parade, and a famous guess that was wrong.

## The step “try”.

lesson-euler-try-title = Try it
lesson-euler-try-story = In 1782 Euler asked whether 36 officers, one of each of six ranks from each of six regiments, can stand in a square with every rank and regiment once in each row and column. Four regiments are already in place.
lesson-euler-try-task = Place regiments E and F. How close can you get to 36 different officers?
lesson-euler-try-moral = Nobody can do better than 34: two officers are missing, and two others appear twice.

## The step “search”.

lesson-euler-search-title = Let the computer search
lesson-euler-search-story = Perhaps the first four regiments were badly placed. A mate needs six transversals that share no cell, and the computer can try them all.
lesson-euler-search-task = Search for a mate. Then try other random squares, and search again.
lesson-euler-search-moral = It fails every time. But that is no proof: there are 812,851,200 squares of order 6.

## The step “census”.

lesson-euler-census-title = All of them at once
lesson-euler-census-story = Swapping rows, columns or symbols never changes whether a square has a mate. So it is enough to sort the squares into classes, and to try one square from each.
lesson-euler-census-task = Sort all the squares of order 6, and search each class for a mate.
lesson-euler-census-moral = The 36 officers cannot be arranged as Euler asked. Gaston Tarry proved it in 1900, by going through the cases by hand.

## The step “order-ten”.

lesson-euler-order-ten-title = Euler was wrong about 10
lesson-euler-order-ten-story = Orders 2 and 6 fail, so Euler guessed that 10, 14, 18 and so on fail too. The guess stood for 177 years.
lesson-euler-order-ten-task = Slide these two squares together. Then try orders 14 and 18.
lesson-euler-order-ten-moral = Parker found a pair of order 10 in 1959. By 1960 he, Bose and Shrikhande had shown that only 2 and 6 are impossible.

## For the teacher.

lesson-euler-topic = TODO
lesson-euler-questions = TODO
lesson-euler-mistakes = TODO
lesson-euler-support = TODO
lesson-euler-extension = TODO
lesson-euler-solution = TODO
