language-name = Deutsch
decimal-sign = ,
digit-group-separator = { "\u00A0" }
csv-delimiter = ;
list-with-last = { $others } und { $last }
list-with-more = { $first } und { $more } weitere
