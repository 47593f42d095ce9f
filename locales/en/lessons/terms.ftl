### The definitions that terms open. Each is one sentence.
### A message of the lab marks a term as [the words shown](id), where the id is what follows
### “term-” here. It puts a formula between backticks, which keeps it on one line.

term-affine-plane = An affine plane is a set of points and lines in which any two points lie on exactly one line, and a line has exactly one parallel through each point that is not on it.
term-bye = A player who has a bye sits out a round, because there is no opponent for them.
term-class = Two Latin squares are in the same class if swapping rows, columns and symbols turns one into the other.
term-complete-set = A complete set is `n − 1` Latin squares of order n, every two of which are orthogonal.
term-congruent = Two shapes are congruent if one fits exactly on the other after sliding, turning or flipping.
term-conjecture = A conjecture is a statement that seems to be true but has not been proved.
term-coprime = Two whole numbers are coprime if they have no common factor except 1, like 4 and 9.
term-cyclic = In a cyclic square each row is the row above, moved along by one place.
term-factorial = The factorial `n!` counts the ways to put n things in order: `4! = 4 · 3 · 2 · 1 = 24`.
term-fair-shading = A shading is fair if half the cells are dark in every row, in every column and among the cells of every symbol.
term-field = A field is a number system in which you can add, subtract, multiply, and divide by anything but 0, by the usual rules.
term-group = A group is a set with a way to combine any two members, in which brackets do not matter, one member changes nothing, and every member can be undone.
term-knockout = In a knockout, or cup, whoever loses is out, and the last player left is the winner.
term-latin-square = A Latin square is a square table in which every symbol appears exactly once in each row and each column.
term-magic-square = In a magic square the numbers are all different, and every row, every column and both diagonals have the same sum.
term-mate = A mate of a Latin square is a second Latin square that, laid on top of it, shows every pair of symbols exactly once.
term-modulo = To work modulo n is to keep only the remainder after dividing by n, as a clock does: `9 + 5` is 2 modulo 12.
term-order = The order of a square is its number of rows, which is also its number of columns and of symbols.
term-orthogonal = Two squares are orthogonal if laying one on the other shows every pair of symbols exactly once.
term-pigeonhole = The pigeonhole principle says that if there are more things than boxes, some box must hold at least two.
term-rating = A rating is a number that measures a player's strength by past results: the higher, the stronger.
term-reduced = A Latin square is reduced if its first row and its first column both read 1, 2, 3, … in order.
term-round-robin = In a round robin everyone plays everyone else once.
term-transitive = A relation is transitive if it passes along a chain: when A is taller than B, and B than C, then A is taller than C.
term-transversal = A transversal is a set of cells with exactly one in each row, one in each column and one of each symbol.
term-variance = The variance measures how widely numbers are spread: it is the mean of their squared distances from their mean.
