board-how-to-move = Quita un divisor de { $n }, pero no todo el número.
board-how-to-move-long = Quita un divisor de este número, pero no todo el número.
board-how-to-move-piles = Quita un divisor de un montón, sin vaciarlo.

board-goal-one =
    { $wins ->
        [yes] Si dejas 1, ganas.
       *[no] Si dejas 1, pierdes.
    }
board-goal-ones =
    { $wins ->
        [yes] Si dejas 1 en cada montón, ganas.
       *[no] Si dejas 1 en cada montón, pierdes.
    }
board-goal-last-move =
    { $wins ->
        [yes] Si haces la última jugada, ganas.
       *[no] Si haces la última jugada, pierdes.
    }

board-opponent =
    { $opponent ->
        [easy] Tu rival: la máquina, nivel fácil.
        [medium] Tu rival: la máquina, nivel medio.
        [alice] Tu rival es Alice.
        [bob] Tu rival es Bob.
       *[perfect] Tu rival: la máquina, nivel perfecto.
    }
board-two-friends = Alice y Bob se turnan.
board-starter =
    { $who ->
        [computer] Empieza la máquina.
        [alice] Empieza Alice.
        [bob] Empieza Bob.
       *[you] Empiezas tú.
    }
board-you-are =
    { $who ->
        [bob] Tú eres Bob.
       *[alice] Tú eres Alice.
    }

board-turn =
    { $who ->
        [computer] Turno de la máquina.
        [alice] Turno de Alice.
        [bob] Turno de Bob.
       *[you] Te toca.
    }
board-winner =
    { $who ->
        [computer] Gana la máquina.
        [alice] Gana Alice.
        [bob] Gana Bob.
       *[you] Ganas tú.
    }

board-took =
    { $who ->
        [computer] La máquina quitó { $subtract } y dejó { $left }.
        [alice] Alice quitó { $subtract } y dejó { $left }.
        [bob] Bob quitó { $subtract } y dejó { $left }.
       *[you] Quitaste { $subtract } y dejaste { $left }.
    }
board-took-from-pile =
    { $who ->
        [computer] La máquina quitó { $subtract } del montón { $pile } y dejó { $left }.
        [alice] Alice quitó { $subtract } del montón { $pile } y dejó { $left }.
        [bob] Bob quitó { $subtract } del montón { $pile } y dejó { $left }.
       *[you] Quitaste { $subtract } del montón { $pile } y dejaste { $left }.
    }
board-cannot-move =
    { $who ->
        [computer] La máquina no puede jugar.
        [alice] Alice no puede jugar.
        [bob] Bob no puede jugar.
       *[you] No puedes jugar.
    }
board-undone = Jugada deshecha.
board-restored = Partida recuperada.
board-number-is = El número es { $n }.
board-piles-are = Hay montones de { $piles }.

board-hint-win =
    { $piles ->
        [1] Resta { $subtract }:
       *[other] Resta { $subtract } del montón { $pile }:
    }
board-hint-hold-out =
    { $piles ->
        [1] Ninguna jugada gana. Para resistir más, resta { $subtract }:
       *[other] Ninguna jugada gana. Para resistir más, resta { $subtract } del montón { $pile }:
    }
board-hint-play-on =
    { $piles ->
        [1] Ninguna jugada gana. Para seguir, resta { $subtract }:
       *[other] Ninguna jugada gana. Para seguir, resta { $subtract } del montón { $pile }:
    }

board-move-wins =
    { $who ->
        [computer] gana la máquina.
        [alice] gana Alice.
        [bob] gana Bob.
       *[you] ganas tú.
    }
board-move-wins-at-once =
    { $who ->
        [computer] la máquina gana en el acto.
        [alice] Alice gana en el acto.
        [bob] Bob gana en el acto.
       *[you] ganas en el acto.
    }
board-move-wins-in =
    { $moves ->
        [one]
            { $who ->
                [computer] la máquina gana en { $moves } jugada.
                [alice] Alice gana en { $moves } jugada.
                [bob] Bob gana en { $moves } jugada.
               *[you] ganas en { $moves } jugada.
            }
       *[other]
            { $who ->
                [computer] la máquina gana en { $moves } jugadas.
                [alice] Alice gana en { $moves } jugadas.
                [bob] Bob gana en { $moves } jugadas.
               *[you] ganas en { $moves } jugadas.
            }
    }
board-move-loses =
    { $who ->
        [computer] luego gana la máquina.
        [alice] luego gana Alice.
        [bob] luego gana Bob.
       *[you] luego ganas tú.
    }
board-move-loses-at-once =
    { $who ->
        [computer] así gana la máquina en el acto.
        [alice] así gana Alice en el acto.
        [bob] así gana Bob en el acto.
       *[you] así ganas tú en el acto.
    }
board-move-loses-in =
    { $moves ->
        [one]
            { $who ->
                [computer] luego gana la máquina en { $moves } jugada.
                [alice] luego gana Alice en { $moves } jugada.
                [bob] luego gana Bob en { $moves } jugada.
               *[you] luego ganas tú en { $moves } jugada.
            }
       *[other]
            { $who ->
                [computer] luego gana la máquina en { $moves } jugadas.
                [alice] luego gana Alice en { $moves } jugadas.
                [bob] luego gana Bob en { $moves } jugadas.
               *[you] luego ganas tú en { $moves } jugadas.
            }
    }

board-label =
    { $wins ->
        [yes] gana
       *[no] pierde
    }
board-label-counted =
    { $wins ->
        [yes] gana en { $moves }
       *[no] pierde en { $moves }
    }
board-label-explained = «Gana en 3»: quien gana hace 3 jugadas.

board-counters-tip = Pulsa las piedras para ver cada jugada.
board-rows = { $n } son { $count } filas de { $subtract }. Si quitas una fila, dejas { $left }.
board-groups = { $n } son { $count } grupos de { $subtract }. Si quitas un grupo, dejas { $left }.
board-counters =
    { $n ->
        [one] { $n } piedra
       *[other] { $n } piedras
    }
board-counters-in-rows = { $n } piedras en { $count } filas de { $subtract }; se quita una fila
board-counters-in-groups = { $n } piedras en { $count } grupos de { $subtract }; se quita un grupo

board-name = Tablero
board-pile = Montón { $pile }
board-pile-holds = El montón { $pile } tiene { $n }
board-subtract = Restar { $subtract }
board-subtract-from-pile = Restar { $subtract } del montón { $pile }
board-more = Más
board-more-moves = { board-more }: las { $count } jugadas
board-more-moves-of-pile = { board-more }: las { $count } jugadas del montón { $pile }
board-all-moves = { $count } jugadas desde { $n }
board-type-divisor = Escribe un divisor
board-take = Quitar

board-undo = Deshacer
board-redo = Rehacer
board-hint = Pista
