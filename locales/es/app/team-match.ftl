top-boards-last = Los primeros tableros se enfrentan en la última ronda
settle-match = Decidir el encuentro
settle-match-about = El encuentro está empatado. Puedes dejarlo en empate, decidirlo por sorteo o disputar un play-off y anotar quién lo gana.
won-play-off = { $team } ganó el play-off
leave-drawn = Dejarlo en empate
score-by-round = Marcador por ronda
points-of-both-cycles = Los puntos son el total de las dos vueltas.
resettle-match = Cambiar la decisión
