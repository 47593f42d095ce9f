language-name = Español
decimal-sign = ,
digit-group-separator = { "\u00A0" }
csv-delimiter = ;
list-with-last = { $others } y { $last }
list-with-more = { $first } y { $more } más
