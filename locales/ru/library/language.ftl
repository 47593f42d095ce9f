language-name = Русский
decimal-sign = ,
digit-group-separator = { "\u00A0" }
csv-delimiter = ;
list-with-last = { $others } и { $last }
list-with-more = { $first } и ещё { $more }
