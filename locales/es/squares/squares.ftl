figure-circle =
    { $is-hollow ->
        [yes] el círculo blanco
       *[no] el círculo
    }
figure-triangle =
    { $is-hollow ->
        [yes] el triángulo blanco
       *[no] el triángulo
    }
figure-square =
    { $is-hollow ->
        [yes] el cuadrado blanco
       *[no] el cuadrado
    }
figure-star =
    { $is-hollow ->
        [yes] la estrella blanca
       *[no] la estrella
    }
figure-cross =
    { $is-hollow ->
        [yes] la cruz blanca
       *[no] la cruz
    }
figure-heart =
    { $is-hollow ->
        [yes] el corazón blanco
       *[no] el corazón
    }
figure-king =
    { $is-hollow ->
        [yes] el rey blanco
       *[no] el rey
    }
figure-queen =
    { $is-hollow ->
        [yes] la dama blanca
       *[no] la dama
    }
figure-rook =
    { $is-hollow ->
        [yes] la torre blanca
       *[no] la torre
    }
figure-bishop =
    { $is-hollow ->
        [yes] el alfil blanco
       *[no] el alfil
    }
figure-knight =
    { $is-hollow ->
        [yes] el caballo blanco
       *[no] el caballo
    }
figure-pawn =
    { $is-hollow ->
        [yes] el peón blanco
       *[no] el peón
    }
card-rank =
    { $rank ->
        [0] el as
        [1] el rey
        [2] la reina
       *[other] la jota
    }
card-suit =
    { $suit ->
        [0] picas
        [1] corazones
        [2] diamantes
       *[other] tréboles
    }

square-row-clash =
    { $times ->
        [2] La fila { $number } contiene dos veces { $symbol }.
       *[other] La fila { $number } contiene { $times } veces { $symbol }.
    }
square-column-clash =
    { $times ->
        [2] La columna { $number } contiene dos veces { $symbol }.
       *[other] La columna { $number } contiene { $times } veces { $symbol }.
    }
square-too-large = Quadrille solo puede calcular esto para cuadrados hasta el orden { $limit }.
square-no-pair = No pueden existir dos cuadrados latinos ortogonales de orden { $order }. Hay una pareja para todos los órdenes salvo 2 y 6.
square-match-needs-latin = Un encuentro necesita un cuadrado latino completo. Rellena antes las casillas vacías y corrige los conflictos.
square-match-too-large = Un encuentro admite como máximo { $limit } jugadores por equipo.

square-unreadable-empty = Aquí no hay ningún cuadrado. Escribe cada fila en una línea.
square-unreadable-too-large = Es demasiado grande: un cuadrado puede tener como máximo { $limit } filas y columnas.
square-unreadable-ragged =
    { $cells ->
        [one] La fila { $row } tiene { $cells } casilla, pero la fila 1 tiene { $expected }. Escribe un punto por cada casilla vacía.
       *[other] La fila { $row } tiene { $cells } casillas, pero la fila 1 tiene { $expected }. Escribe un punto por cada casilla vacía.
    }
square-unreadable-not-square =
    { $rows ->
        [one] Esto no es un cuadrado: tiene { $rows } fila y { $columns ->
                [one] { $columns } columna
               *[other] { $columns } columnas
            }.
       *[other] Esto no es un cuadrado: tiene { $rows } filas y { $columns ->
                [one] { $columns } columna
               *[other] { $columns } columnas
            }.
    }
square-unreadable-stray = La fila { $row } contiene «{ $symbol }», que no es uno de los { $order } símbolos de un cuadrado de este orden.
square-unreadable-cut = Falta parte de este enlace o se ha modificado. Pídelo otra vez y cópialo entero.

square-method-cyclic = Si el orden es impar, un cuadrado es fila + columna y el otro es 2 × fila + columna, ambos módulo el orden.
square-method-field = Si el orden es una potencia de 2, la pareja sale de la aritmética de un cuerpo finito.
square-method-product = Esta pareja es un producto: cada casilla de una pareja de orden { $outer-order } se sustituye por una pareja de orden { $inner-order }.
square-method-differences = Euler creía imposible este orden. Unas pocas casillas se desplazan por las diagonales, y una pareja de orden 3 ocupa la esquina.
square-method-wilson = Euler creía imposible este orden. La construcción de Wilson lo obtiene como 3 × { $part } + { $rest }.

square-stuck-symbol =
    { $forced ->
        [0] El cuadrado no se puede completar: ningún símbolo encaja en la fila { $row }, columna { $column }.
        [one] El cuadrado no se puede completar: tras rellenar { $forced } casilla obligada, ningún símbolo encaja en la fila { $row }, columna { $column }.
       *[other] El cuadrado no se puede completar: tras rellenar las { $forced } casillas obligadas, ningún símbolo encaja en la fila { $row }, columna { $column }.
    }
square-stuck-column =
    { $forced ->
        [0] El cuadrado no se puede completar: en la fila { $row } no hay sitio para { $symbol }.
        [one] El cuadrado no se puede completar: tras rellenar { $forced } casilla obligada, en la fila { $row } no hay sitio para { $symbol }.
       *[other] El cuadrado no se puede completar: tras rellenar las { $forced } casillas obligadas, en la fila { $row } no hay sitio para { $symbol }.
    }
square-stuck-row =
    { $forced ->
        [0] El cuadrado no se puede completar: en la columna { $column } no hay sitio para { $symbol }.
        [one] El cuadrado no se puede completar: tras rellenar { $forced } casilla obligada, en la columna { $column } no hay sitio para { $symbol }.
       *[other] El cuadrado no se puede completar: tras rellenar las { $forced } casillas obligadas, en la columna { $column } no hay sitio para { $symbol }.
    }

square-nudge-symbol = Mira la fila { $row }, columna { $column }. Su fila y su columna descartan todos los símbolos menos uno.
square-nudge-column = Mira la fila { $row }. Aún necesita { $symbol }, y las columnas solo dejan un sitio posible.
square-nudge-row = Mira la columna { $column }. Aún necesita { $symbol }, y las filas solo dejan un sitio posible.
square-nudge-guess = Aún no hay casillas obligadas, así que puedes elegir. En la fila { $row }, columna { $column }, prueba un símbolo que no esté en esa fila ni en esa columna.
square-hint-symbol = En la fila { $row }, columna { $column }, solo puedes poner { $symbol }: los demás símbolos ya están en esa fila o columna.
square-hint-column = La fila { $row } necesita { $symbol }, y el único sitio posible es la columna { $column }.
square-hint-row = La columna { $column } necesita { $symbol }, y el único sitio posible es la fila { $row }.
square-hint-guess = Aún no hay casillas obligadas. Prueba con { $symbol } en la fila { $row }, columna { $column }: así todavía se puede terminar el cuadrado.

square-class = Clase de isotopía { $place } de { $total }.
square-class-reach =
    { $is-cyclic ->
        [yes] Intercambiando filas, columnas y símbolos, este cuadrado se puede convertir en el cíclico. Cuadrados reducidos a los que se llega así: { $reduced }.
       *[no] Intercambiando filas, columnas y símbolos, este cuadrado no se puede convertir en el cíclico. Cuadrados reducidos a los que se llega así: { $reduced }.
    }
square-not-latin = Para eso hace falta un cuadrado latino completo. Rellena antes las casillas vacías y corrige los conflictos.
square-full = El cuadrado ya está lleno.
square-clear-clash = Corrige antes el conflicto.
square-exhausted = El cuadrado no se puede completar: se han probado todas las formas de seguir, y todas llevan a una casilla en la que no encaja ningún símbolo.
square-completed = Se han rellenado las casillas vacías.
square-drawn = Este cuadrado se ha elegido al azar entre todos los de orden { $order }, con el paseo aleatorio de Jacobson y Matthews.
square-reduced = El cuadrado ya está reducido: se han recolocado las columnas y luego las filas para dejar en orden la primera fila y la primera columna.
square-no-transversal = Este cuadrado no tiene transversales, así que no tiene compañero ortogonal. Un cuadrado de otra clase sí puede tenerlo.
square-transversal = Transversal { $number }: una casilla en cada fila y columna, y cada símbolo una vez.
square-transversal-of = Transversal { $number } de { $total }: una casilla en cada fila y columna, y cada símbolo una vez.
square-mate =
    { $transversals ->
        [one] El cuadrado tiene { $transversals } transversal, y hay { $order } sin solapamientos. Al dar a cada una su propio símbolo se obtiene el compañero.
       *[other] El cuadrado tiene { $transversals } transversales, entre ellas { $order } que no se solapan. Al dar a cada una de estas su propio símbolo se obtiene el compañero.
    }
square-no-mate =
    { $transversals ->
        [one] No hay compañero. El cuadrado tiene { $transversals } transversal, y harían falta { $order } que no se solapen.
       *[other] No hay compañero. El cuadrado tiene { $transversals } transversales, pero siempre que eliges { $order }, dos de ellas se solapan.
    }
square-shaded-by-mate = Son oscuras las casillas en las que el compañero tiene su 2.º, 4.º… símbolo. Cada uno de esos símbolos aparece una vez en cada fila, columna y ronda.
square-shaded-by-search = Una búsqueda ha dado con este sombreado: es oscura la mitad de cada fila, columna y ronda.
square-shaded-nearly = Un número impar de partidas no se puede partir por la mitad. Aquí las claras y las oscuras difieren en una en cada recuento, que es lo mejor posible.
square-no-shading = Se han probado todos los sombreados, y ninguno oscurece la mitad de cada fila, columna y ronda de este cuadrado.
square-odd-too-large-to-shade = Con órdenes impares, la búsqueda solo llega hasta 7. Para uno mayor, busca su tabla de Scheveningen en Tablas y elige «Abrir en el taller».
square-even-too-large-to-shade = Un cuadrado tan grande se sombrea con ayuda de su compañero, y la búsqueda de compañeros solo llega hasta el orden 12. Si conoces uno, escríbelo como segundo cuadrado.
square-no-mate-to-shade-by = Un cuadrado tan grande se sombrea con ayuda de su compañero, y este no tiene. Aun así puede admitir un sombreado justo, que puedes buscar a mano.
