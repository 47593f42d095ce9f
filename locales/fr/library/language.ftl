language-name = Français
decimal-sign = ,
digit-group-separator = { "\u00A0" }
csv-delimiter = ;
list-with-last = { $others } et { $last }
list-with-more = { $first } et { $more } de plus
