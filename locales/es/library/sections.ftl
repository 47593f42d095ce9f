section-others = Otros
section-open = Abierto
section-under = Sub-{ $limit }
section-group = Grupo { $number }
section-quad = Cuadrangular { $number }
section-swiss = Suizo pequeño
history-split =
    { $sections ->
        [one] Lista dividida en { $sections } grupo
       *[other] Lista dividida en { $sections } grupos
    }
history-add-section = Grupo añadido: { $section }
history-rename-section = El grupo { $old } pasa a llamarse { $new }
history-raise-section = El grupo { $section } sube en la lista
history-join = El grupo { $section } se une a { $other }
history-set-own = Cambio de los ajustes que se comparten
history-renumber = Cambio en la numeración de las mesas
history-pair-all = Emparejamientos hechos
history-publish-all = Emparejamientos publicados
history-check-in-all = Pase de lista abierto
refusal-no-such-section = Ese grupo no existe en el torneo.
refusal-too-many-sections = El número máximo de grupos en un torneo es { $limit }.
refusal-bad-section-name = El grupo necesita un nombre. El número máximo de caracteres es { $limit }.
refusal-cannot-move = Ya se ha emparejado a { $player }, así que no puede cambiar de grupo.
refusal-section-is-closed = El grupo { $section } ha empezado con una lista cerrada y no admite más jugadores.
title-all-pairings = Emparejamientos por mesa
title-all-by-name = Emparejamientos por nombre
title-all-slips = Hojas de resultado
refusal-section-name-is-taken = Ya hay otro grupo llamado «{ $section }».
history-join-sections = Unión de todos los grupos
