play-title = Jugar
play-coach = Tutor
play-link-limit = En un enlace solo caben las primeras { $max } jugadas. Al recargar esta página se conservan todas.

play-starting-number = Número inicial
play-new-game = Nueva partida
play-options = Rival y reglas
play-random = Al azar
play-present-opponent =
    { $opponent ->
        [easy] la máquina, nivel fácil
        [medium] la máquina, nivel medio
        [friend] en persona
        [message] por mensaje
       *[perfect] la máquina, nivel perfecto
    }
play-too-many-piles = Una partida tiene como máximo { $max } montones.
play-how-to-list-piles = Para varios montones, escribe 12, 18, 7.
play-no-random-start = «{ play-random }» no encontró un número desde el que puedas ganar con estas reglas. Escribe uno tú.

play-opponent = Rival
play-opponent-easy = Fácil
play-opponent-medium = Medio
play-opponent-perfect = Perfecto
play-opponent-friend = En persona
play-opponent-by-message = Por mensaje
play-starter = Quién empieza
play-starter-you = Tú
play-starter-computer = La máquina
play-variants = Variantes para probar
play-three-piles = Tres montones
play-pile-count = Montones
play-pile = Montón { $pile }
play-only-pile = Número
play-options-start = Empezar

play-again = Repetir
play-another = Jugar otra
play-retry = Corregir el error
play-let-computer-start = Que empiece la máquina
play-go-first = Empezar yo esta vez
play-win-faster = Ganar más rápido
play-easier-opponent = Probar un rival más fácil
play-try-first-puzzle = Probar el primer reto
play-try-daily-puzzle = Probar el reto de hoy
play-challenge = Desafiar a alguien
play-challenge-text =
    { $opponent ->
        [easy]
            { $moves ->
                [0] Juego del divisor: desde { $piles }, le gané a la máquina en nivel fácil sin hacer ni una jugada. ¿Y tú, puedes?
                [one] Juego del divisor: desde { $piles }, le gané a la máquina en nivel fácil en { $moves } jugada. ¿Y tú, puedes?
               *[other] Juego del divisor: desde { $piles }, le gané a la máquina en nivel fácil en { $moves } jugadas. ¿Y tú, puedes?
            }
        [medium]
            { $moves ->
                [0] Juego del divisor: desde { $piles }, le gané a la máquina en nivel medio sin hacer ni una jugada. ¿Y tú, puedes?
                [one] Juego del divisor: desde { $piles }, le gané a la máquina en nivel medio en { $moves } jugada. ¿Y tú, puedes?
               *[other] Juego del divisor: desde { $piles }, le gané a la máquina en nivel medio en { $moves } jugadas. ¿Y tú, puedes?
            }
       *[perfect]
            { $moves ->
                [0] Juego del divisor: desde { $piles }, le gané a la máquina en nivel perfecto sin hacer ni una jugada. ¿Y tú, puedes?
                [one] Juego del divisor: desde { $piles }, le gané a la máquina en nivel perfecto en { $moves } jugada. ¿Y tú, puedes?
               *[other] Juego del divisor: desde { $piles }, le gané a la máquina en nivel perfecto en { $moves } jugadas. ¿Y tú, puedes?
            }
    }

play-won =
    { $who ->
        [alice]
            { $moves ->
                [0] Alice ganó sin hacer ni una jugada.
                [one] Alice ganó en { $moves } jugada.
               *[other] Alice ganó en { $moves } jugadas.
            }
        [bob]
            { $moves ->
                [0] Bob ganó sin hacer ni una jugada.
                [one] Bob ganó en { $moves } jugada.
               *[other] Bob ganó en { $moves } jugadas.
            }
       *[you]
            { $moves ->
                [0] Ganaste sin hacer ni una jugada.
                [one] Ganaste en { $moves } jugada.
               *[other] Ganaste en { $moves } jugadas.
            }
    }
play-won-fast =
    { $who ->
        [alice]
            { $moves ->
                [one] Alice ganó en { $moves } jugada, igual que un jugador perfecto.
               *[other] Alice ganó en { $moves } jugadas, igual que un jugador perfecto.
            }
        [bob]
            { $moves ->
                [one] Bob ganó en { $moves } jugada, igual que un jugador perfecto.
               *[other] Bob ganó en { $moves } jugadas, igual que un jugador perfecto.
            }
       *[you]
            { $moves ->
                [one] Ganaste en { $moves } jugada, igual que un jugador perfecto.
               *[other] Ganaste en { $moves } jugadas, igual que un jugador perfecto.
            }
    }
play-fewest-moves = Siempre se puede ganar en { $moves }.
play-no-mistake =
    { $youStarted ->
        [yes] No cometiste errores: aquí, quien empieza pierde ante un rival perfecto.
       *[no] No cometiste errores: aquí, quien no empieza pierde ante un rival perfecto.
    }
play-slip =
    { $who ->
        [computer]
            { $hasPiles ->
                [yes] Con { $position }, la máquina quitó { $subtract } del montón { $pile } y regaló la victoria.
               *[no] Con { $position }, la máquina quitó { $subtract } y regaló la victoria.
            }
        [alice]
            { $hasPiles ->
                [yes] Con { $position }, Alice quitó { $subtract } del montón { $pile } y regaló la victoria.
               *[no] Con { $position }, Alice quitó { $subtract } y regaló la victoria.
            }
        [bob]
            { $hasPiles ->
                [yes] Con { $position }, Bob quitó { $subtract } del montón { $pile } y regaló la victoria.
               *[no] Con { $position }, Bob quitó { $subtract } y regaló la victoria.
            }
       *[you]
            { $hasPiles ->
                [yes] Con { $position }, quitaste { $subtract } del montón { $pile } y regalaste la victoria.
               *[no] Con { $position }, quitaste { $subtract } y regalaste la victoria.
            }
    }

play-review = Análisis
play-better-move =
    { $hasPiles ->
        [yes]
            { $moves ->
                [one] Era mejor quitar { $subtract } del montón { $pile }: así se gana en { $moves } jugada.
               *[other] Era mejor quitar { $subtract } del montón { $pile }: así se gana en { $moves } jugadas.
            }
       *[no]
            { $moves ->
                [one] Era mejor quitar { $subtract }: así se gana en { $moves } jugada.
               *[other] Era mejor quitar { $subtract }: así se gana en { $moves } jugadas.
            }
    }
play-winning-move =
    { $hasPiles ->
        [yes] Era mejor quitar { $subtract } del montón { $pile }: así no se escapa la victoria.
       *[no] Era mejor quitar { $subtract }: así no se escapa la victoria.
    }
play-no-slip =
    { $who ->
        [computer] Ninguna jugada regaló la victoria: la máquina podía asegurarla desde el principio.
        [alice] Ninguna jugada regaló la victoria: Alice podía asegurarla desde el principio.
        [bob] Ninguna jugada regaló la victoria: Bob podía asegurarla desde el principio.
       *[you] Ninguna jugada regaló la victoria: podías asegurarla desde el principio.
    }
play-perfect-play =
    { $who ->
        [computer] En una partida perfecta, la máquina gana en { $moves }.
        [alice] En una partida perfecta, Alice gana en { $moves }.
        [bob] En una partida perfecta, Bob gana en { $moves }.
       *[you] En una partida perfecta, ganas en { $moves }.
    }
play-perfect-play-unknown = Esta partida es demasiado grande para calcular cuántas jugadas duraría entre jugadores perfectos.
play-slow-move =
    { $who ->
        [alice]
            { $hasPiles ->
                [yes] Con { $position }, Alice quitó { $subtract } del montón { $pile }.
               *[no] Con { $position }, Alice quitó { $subtract }.
            }
        [bob]
            { $hasPiles ->
                [yes] Con { $position }, Bob quitó { $subtract } del montón { $pile }.
               *[no] Con { $position }, Bob quitó { $subtract }.
            }
       *[you]
            { $hasPiles ->
                [yes] Con { $position }, quitaste { $subtract } del montón { $pile }.
               *[no] Con { $position }, quitaste { $subtract }.
            }
    }
play-faster-move =
    { $hasPiles ->
        [yes]
            { $moves ->
                [one] Era más rápido quitar { $subtract } del montón { $pile }: así se gana en { $moves } jugada.
               *[other] Era más rápido quitar { $subtract } del montón { $pile }: así se gana en { $moves } jugadas.
            }
       *[no]
            { $moves ->
                [one] Era más rápido quitar { $subtract }: así se gana en { $moves } jugada.
               *[other] Era más rápido quitar { $subtract }: así se gana en { $moves } jugadas.
            }
    }
play-how-to-win = Cómo ganar
play-every-move = Todas las jugadas
play-slip-label = Esta jugada regaló la victoria.

play-now-send =
    { $friend ->
        [alice] Envíasela a Alice.
       *[bob] Envíasela a Bob.
    }
play-send = Enviar la jugada
play-send-again = Reenviar
play-sent = Enviada.
play-waiting =
    { $friend ->
        [alice] Espera a Alice.
       *[bob] Espera a Bob.
    }
play-paste-link =
    { $friend ->
        [alice] Pega el enlace en un mensaje para Alice.
       *[bob] Pega el enlace en un mensaje para Bob.
    }
play-open-reply =
    { $friend ->
        [alice] Cuando Alice te envíe un enlace, ábrelo.
       *[bob] Cuando Bob te envíe un enlace, ábrelo.
    }
play-friend-starts = Empieza tu rival, que te enviará un enlace. Si es una revancha, pídele que pulse también «{ play-rematch }».
play-friend-sees-result =
    { $friend ->
        [alice] Alice verá quién ganó al abrir tu enlace.
       *[bob] Bob verá quién ganó al abrir tu enlace.
    }
play-rematch = Revancha
play-rematch-order =
    { $youStart ->
        [yes] En la revancha se intercambian los nombres y empiezas tú.
       *[no] En la revancha se intercambian los nombres y empieza tu rival.
    }
play-link-bad-id = El dato «{ $key }» del enlace debe tener seis letras o cifras, así que se omitió «{ $text }».

play-hide-wins = Ocultar quién gana
play-show-wins = Ver quién gana
play-wins-hidden = La tabla, «{ $hint }», «{ play-coach }» y «{ play-review }» están ocultos. Juega desde varios números distintos. ¿Sabes decir cuándo ganará quien empieza?
play-table-view = Ver
play-table-tools = Perdedores, rango, descarga e impresión
play-table-range = La tabla va del 1 al { $last }.
play-printed-range = Solo se imprimirá del 1 al { $last }.
play-range = Rango y columnas
play-download = Descargar CSV
play-print = Imprimir
play-print-title = Tabla de quién gana: { $rules }

play-losers = Ver los perdedores
play-losers-title = Números perdedores: { $rules }
play-losers-even-only = Omitir los impares
play-losers-copy = Copiar la lista
play-losers-count =
    { $evenOnly ->
        [yes]
            { $count ->
                [one] { $count } perdedor par del 1 al { $last }.
               *[other] { $count } perdedores pares del 1 al { $last }.
            }
       *[no]
            { $count ->
                [one] { $count } perdedor del 1 al { $last }.
               *[other] { $count } perdedores del 1 al { $last }.
            }
    }
play-losers-prime = primo
