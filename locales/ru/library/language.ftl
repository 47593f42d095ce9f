language-name = Русский
decimal-sign = ,
digit-group-separator = { "\u00A0" }
list-with-last = { $others } и { $last }
list-with-more = { $first } и ещё { $more }
