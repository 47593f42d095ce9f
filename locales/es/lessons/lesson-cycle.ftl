lesson-cycle-title = Tres en un ciclo
lesson-cycle-summary = ¿Puede elegir al campeón quien hace los emparejamientos?

lesson-cycle-strongest-title = ¿Quién es el más fuerte?
lesson-cycle-strongest-story = Hacia 1900, Lasker ganaba a Chigorin, Chigorin ganaba a Pillsbury y Pillsbury se imponía a Lasker. Cada flecha va del ganador al perdedor.
lesson-cycle-strongest-task = Ordénalos de modo que nadie haya perdido con alguien que quede por debajo. Prueba al menos tres ordenaciones.
lesson-cycle-strongest-moral = Quien vaya primero ha perdido con alguien. «Más fuerte que» no es como «más alto que»: no es una relación [transitiva](transitive), y puede cerrarse en círculo.

lesson-cycle-choose-winner-title = Elige al campeón
lesson-cycle-choose-winner-story = Los tres juegan una [copa](knockout), y cada partida acaba como indican las flechas. Uno debe [descansar](bye) en la primera ronda, y tú decides quién.
lesson-cycle-choose-winner-task = Haz que cada uno de los tres gane la copa una vez.
lesson-cycle-choose-winner-moral = Gana el que descansa: al único que podría vencerlo lo elimina aquel a quien él vence. En una copa real, Análisis muestra cuánto influyen los emparejamientos.

master-lasker = Lasker
master-chigorin = Chigorin
master-pillsbury = Pillsbury

lesson-cycle-topic = Orden y lógica
lesson-cycle-questions =
    Si Ana es más alta que Bruno, y Bruno es más alto que Carlos, ¿qué sabes? ¿Pasa lo mismo con «ganar a»?
    ¿De cuántas formas se puede ordenar a tres jugadores? ¿Hay que probarlas todas para saber que ninguna sirve?
    Antes de elegir quién descansa, ¿puedes decir quién ganará?
    ¿Tiene que ser el mejor jugador quien gana una copa?
lesson-cycle-mistakes =
    Los alumnos leen una flecha al revés. Va del ganador al perdedor.
    Solo comprueban a los vecinos. En el orden Lasker, Chigorin, Pillsbury, las dos flechas apuntan hacia delante, pero el último ganó al primero.
    Concluyen que algún resultado tuvo que ser casualidad. Los estilos de juego pueden hacer que un ciclo así dure.
    Dicen que el que descansa gana porque está más fresco. Los resultados son fijos; lo que cambia es quién juega con quién.
lesson-cycle-support =
    Llama a los jugadores piedra, tijera y papel, que los alumnos ya conocen.
    Pon a tres alumnos en triángulo, cada uno señalando a quien ha ganado, y pídeles luego que intenten colocarse en orden.
lesson-cycle-extension =
    Tres partidas sin tablas pueden acabar de ocho formas. ¿Cuántas son ciclos? (Dos).
    Tres dados llevan 2, 4, 9; 1, 6, 8; y 3, 5, 7, cada número dos veces. ¿Cuál es el mejor? (Ninguno: cada uno gana al siguiente, y el último al primero, cinco de cada nueve veces).
    Añade un cuarto jugador que pierde con los tres. ¿Puede el organizador seguir eligiendo al campeón? (Sí: basta emparejar a su favorito con el nuevo).
lesson-cycle-solution =
    Paso 1: No sirve ninguna ordenación. Cada jugador perdió con uno de los otros, así que el primero siempre perdió con alguien de más abajo. De las seis ordenaciones, tres contradicen un resultado y tres contradicen dos. El paso se completa al probar tres.
    Paso 2: Si descansa Lasker, Chigorin gana a Pillsbury y pierde con Lasker. Si descansa Chigorin, Pillsbury gana a Lasker y pierde con Chigorin. Si descansa Pillsbury, Lasker gana a Chigorin y pierde con Pillsbury.
