## How the language writes numbers and lists.

# What the language's own speakers call it.
language-name = English
decimal-sign = { "." }
digit-group-separator = ,
# $others (String), $last (String)
list-with-last = { $others } and { $last }
# $first (String), $more (Number)
list-with-more = { $first } and { $more } more
