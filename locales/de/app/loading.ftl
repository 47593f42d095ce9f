part-not-loaded = Dieser Teil von Quadrille ließ sich nicht laden. Nichts ist verloren gegangen. Prüfen Sie die Verbindung und versuchen Sie es erneut.
language-not-loaded = Die Sprache ließ sich nicht laden. Prüfen Sie die Verbindung und versuchen Sie es erneut.
