## How the language writes numbers and lists.

# What the language's own speakers call it.
language-name = English
decimal-sign = { "." }
digit-group-separator = ,
# What spreadsheets expect between the cells of a CSV file: ";" where the decimal sign is a comma.
csv-delimiter = ,
# $others (String), $last (String)
list-with-last = { $others } and { $last }
# $first (String), $more (Number)
list-with-more = { $first } and { $more } more
