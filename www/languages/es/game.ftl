### An AI model made this translation. It aims to read well in both Spain and Latin America, and says "tú" to pupils and teachers.
###
### Divisor Game = Juego del divisor; W, L = G, P; the computer = la máquina; opponent = rival
### board = tablero; a game = partida; a move = jugada; to move = jugar; a reply = respuesta; subtract = restar; take = quitar; leave = dejar
### go first = empezar; go second = ceder el turno; goes exactly into = es divisor de; losers = perdedores (numbers)
### pile = montón; counter = piedra; token = moneda; worth = valor, valer; pair, partner = pareja; remoteness = distancia
### puzzle = reto; ladder = escalera; hint = pista; slip, mistake = error; Coach = Tutor; Review = Análisis
### worksheet = ficha; sheet = hoja; the key = soluciones; mark = marca, marcar; cell = casilla; grid = cuadrícula
### check = revisar; hand in = entregar; first try = primer intento; score = puntuación; teacher = docente; pupil = alumno
### proof = demostración (Prueba on its narrow tab); memo = memo; link = enlace; press = pulsar

game-win-letter = G
game-lose-letter = P

game-rules-classic = Clásico
game-rules-misere = Misère
game-rules-no-ones = Sin el uno
game-rules-wild = Salvaje
game-rules-from =
    { $misere ->
        [yes] Misère, mínimo { $min }
       *[no] Mínimo { $min }
    }

game-how-to-move = Por turnos, cada jugador resta un divisor del número que queda, pero nunca todo el número.
game-subtract-at-least = Hay que restar al menos { $min }.
game-ending =
    { $misere ->
        [yes] Gana quien no puede jugar.
       *[no] Pierde quien no puede jugar.
    }
game-changed-smallest-divisor = Quita al menos { $min }
game-changed-ending = ¡Gana quien no puede jugar!

game-not-a-divisor = { $subtract } no es divisor de { $n }.
game-whole-pile = No se puede quitar todo el { $n }.
game-below-smallest-divisor = { $subtract } es menor que el divisor mínimo que permiten estas reglas.
game-unsolved = Esta partida es tan grande que no se sabe quién gana con estas reglas. Elige un solo número hasta { $max }, o montones cuyo producto no pase de ahí.
game-no-first-move =
    { $count ->
        [1] No hay jugadas desde { $piles }: no tiene ningún divisor que se pueda restar.
       *[other] No hay jugadas desde { $piles }: ningún montón tiene un divisor que se pueda restar.
    }

game-typed-field =
    { $field ->
        [pile] Montón { $pile }
        [divisor] Divisor
        [min] Divisor mínimo
        [position] Posición
        [cell] Posición en esta tabla
        [last] Última posición
        [columns] Número de columnas
       *[start] Número inicial
    }
game-number-too-long = { game-typed-field }: el número es demasiado largo. El máximo es { $max }.
game-number-empty = { game-typed-field }: el campo está vacío. Escribe un número entero.
game-number-not-a-number = { game-typed-field }: debe ser un número, y «{ $typed }» no lo es.
game-number-not-whole = { game-typed-field }: debe ser un número entero, y «{ $typed }» no lo es.
game-number-unclear = { game-typed-field }: «{ $typed }» no está claro. Escribe solo las cifras, o agrúpalas todas de tres en tres.
game-number-too-small = { game-typed-field }: debe ser al menos 1, no «{ $typed }».
game-number-too-large = { game-typed-field }: el máximo es { $max }, y «{ $typed }» es mayor.

game-field-empty =
    { $source ->
        [element] El dato «{ $key }» del elemento está vacío o cortado, así que se omitió.
       *[link] El dato «{ $key }» del enlace está vacío o cortado, así que se omitió.
    }
game-field-not-a-number =
    { $source ->
        [element] El dato «{ $key }» del elemento debe ser un número entero de 1 a { $max }, así que se omitió «{ $text }».
       *[link] El dato «{ $key }» del enlace debe ser un número entero de 1 a { $max }, así que se omitió «{ $text }».
    }
game-field-not-a-choice =
    { $source ->
        [element] El dato «{ $key }» del elemento debe ser { $choices }, así que se omitió «{ $text }».
       *[link] El dato «{ $key }» del enlace debe ser { $choices }, así que se omitió «{ $text }».
    }
game-field-not-piles =
    { $source ->
        [element] El dato «{ $key }» del elemento admite hasta { $piles } montones, cada uno un número entero de 1 a { $max }, así que se omitió «{ $text }».
       *[link] El dato «{ $key }» del enlace admite hasta { $piles } montones, cada uno un número entero de 1 a { $max }, así que se omitió «{ $text }».
    }
game-cannot-start =
    { $source ->
        [element] La partida del elemento no puede empezar.
       *[link] La partida del enlace no puede empezar.
    }
game-other-start = En su lugar, aquí tienes una partida desde { $piles }.
game-other-start-and-rules = En su lugar, aquí tienes una partida clásica desde { $piles }.
game-too-many-moves =
    { $source ->
        [element] En el elemento caben como máximo { $max } jugadas.
       *[link] En el enlace caben como máximo { $max } jugadas.
    }
game-move-unreadable =
    { $piles ->
        [1]
            { $source ->
                [element] La jugada { $move } del elemento debe ser un divisor, no «{ $text }».
               *[link] La jugada { $move } del enlace debe ser un divisor, no «{ $text }».
            }
       *[other]
            { $source ->
                [element] La jugada { $move } del elemento debe ser un montón del 1 al { $piles } y un divisor, como en 2:5, no «{ $text }».
               *[link] La jugada { $move } del enlace debe ser un montón del 1 al { $piles } y un divisor, como en 2:5, no «{ $text }».
            }
    }
game-move-illegal =
    { $source ->
        [element] La jugada { $move } del elemento no es válida.
       *[link] La jugada { $move } del enlace no es válida.
    }
game-shown-after =
    { $count ->
        [one] El tablero muestra la partida después de { $count } jugada.
       *[other] El tablero muestra la partida después de { $count } jugadas.
    }
