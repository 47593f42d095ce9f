warning-in-later-round = { $round-name }: { $warning }
warning-result-changes-hands = La mesa { $board } conserva su resultado, { $result }. El { $mark } que hizo allí { $from } pasaría a { $to }.
warning-boards-move-up = Esta ronda ya está publicada, y las partidas a partir de la mesa { $board } subirían una mesa cada una.
breach-rematch = { $names } se enfrentaron en la ronda { $round }. Dos jugadores solo se enfrentan una vez (C.04.3, C1).
breach-forbidden = { $names } no deben enfrentarse, según los ajustes de este torneo.
breach-second-bye = { $name } ya ha tenido un descanso o una victoria sin jugar, y no puede recibir el descanso (C.04.3, C2).
breach-several-byes = Más de un jugador tiene asignado el descanso. En una ronda hay uno como máximo (C.04.1, 3).
breach-three-running =
    { $colour ->
        [white] { $name } lleva blancas por tercera vez seguida, en contra de una preferencia absoluta de color (C.04.3, 1.7).
       *[black] { $name } lleva negras por tercera vez seguida, en contra de una preferencia absoluta de color (C.04.3, 1.7).
    }
breach-lopsided =
    { $colour ->
        [white] { $name } tiene al menos tres partidas más con blancas que con negras, en contra de una preferencia absoluta de color (C.04.3, 1.7).
       *[black] { $name } tiene al menos tres partidas más con negras que con blancas, en contra de una preferencia absoluta de color (C.04.3, 1.7).
    }
